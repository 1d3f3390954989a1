import { app, protocol, session } from 'electron';
import { type PageFiles, securityHeaders } from '../page/page-files';

const SCHEME = 'app';
const HOST = 'mazewright';

export const PAGE_URL = `${SCHEME}://${HOST}/index.html`;

/** Compares protocol and host, because in the main process the origin of a custom scheme is always "null". */
export function isOwnUrl(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

/** Call it once, before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveFiles(files: PageFiles): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = isOwnUrl(url) ? await files.read(new URL(url).pathname) : undefined;
    if (file === undefined) return new Response(null, { status: 404, headers: securityHeaders() });
    return new Response(file.bytes, { headers: { ...securityHeaders(), 'Content-Type': file.type } });
  });
}

/** Denies all permissions, navigation and new windows. Call it when the app is ready, before creating the window. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      // The page reloads itself after restoring a backup, and that is a navigation too.
      if (!event.isMainFrame || event.url !== PAGE_URL) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}
