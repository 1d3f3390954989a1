import { app, session } from 'electron';
import { PAGE_URL } from './app-protocol';

/** The game needs no permission, no other page and no second window. Call it once ready, before any window is made. */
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
