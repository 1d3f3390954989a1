import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

export interface PageFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly type: string;
}

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** The built renderer, as both hosts serve it. */
export class PageFiles {
  /** Cached, so that many pending requests for a file share one copy of it. */
  private readonly contents = new Map<string, Promise<PageFile['bytes']>>();

  constructor(private readonly folder: string) {}

  /** `urlPath` is still percent-encoded. Undefined for whatever is not a file within the folder. */
  async read(urlPath: string): Promise<PageFile | undefined> {
    try {
      const path = join(this.folder, decodeURIComponent(urlPath));
      if (!path.startsWith(this.folder + sep)) return undefined;
      return { bytes: await this.contentOf(path), type: TYPES[extname(path)] ?? 'application/octet-stream' };
    } catch {
      return undefined;
    }
  }

  private contentOf(path: string): Promise<PageFile['bytes']> {
    const known = this.contents.get(path);
    if (known !== undefined) return known;
    const content = readFile(path);
    this.contents.set(path, content);
    content.catch(() => this.contents.delete(path));
    return content;
  }
}

/** The headers that both hosts send with every file. `socketOrigin` is the only other address the page may call. */
export function securityHeaders(socketOrigin?: string): Record<string, string> {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    socketOrigin ? `connect-src 'self' ${socketOrigin}` : "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    'Content-Security-Policy': policy.join('; '),
    'X-Content-Type-Options': 'nosniff',
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'Cache-Control': 'no-store',
  };
}
