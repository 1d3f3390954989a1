import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/** Long enough for a browser's first start on a slow machine. */
export const TICKET_LIFE_MS = 120_000;

type RequestHead = Pick<IncomingMessage, 'url' | 'headers'>;

function newSecret(): string {
  return randomBytes(24).toString('hex');
}

function isSecret(text: string | null | undefined, secret: string): boolean {
  const [given, wanted] = [Buffer.from(text ?? ''), Buffer.from(secret)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

function queryValue(url: string, name: string): string | null {
  return url.startsWith('/?') ? new URLSearchParams(url.slice(2)).get(name) : null;
}

/** Checks requests to the browser host, because any program or web page on this machine can reach its port. */
export class AccessControl {
  readonly token = newSecret();
  private readonly base: URL;
  private ticket?: { readonly secret: string; readonly expires: number };

  constructor(port: number) {
    this.base = new URL(`http://${LOOPBACK}:${port}`);
  }

  get address(): string {
    return `${this.base.origin}/?token=${this.token}`;
  }

  get socketOrigin(): string {
    return `ws://${this.base.host}`;
  }

  /**
   * Returns an address that is safe on a command line, which other users of the machine can read. It holds a ticket in
   * place of the token. The ticket works once, and only until it expires or the next one is made.
   */
  oneTimeAddress(): string {
    this.ticket = { secret: newSecret(), expires: Date.now() + TICKET_LIFE_MS };
    return `${this.base.origin}/?ticket=${this.ticket.secret}`;
  }

  cancelTicket(): void {
    this.ticket = undefined;
  }

  /** Whether the request holds the ticket, which is then used up. */
  takeTicket({ url = '', headers }: RequestHead): boolean {
    const { ticket } = this;
    if (ticket === undefined || Date.now() > ticket.expires || this.isForeign(headers)) return false;
    if (!isSecret(queryValue(url, 'ticket'), ticket.secret)) return false;
    this.cancelTicket();
    return true;
  }

  /** The path that a request asks for, without its token; undefined if it is refused. The page itself is ''. */
  admit({ url = '', headers }: RequestHead): string | undefined {
    if (this.isForeign(headers)) return undefined;
    if (url.startsWith('/?')) return isSecret(queryValue(url, 'token'), this.token) ? '' : undefined;
    const [, token, path] = /^\/([^/?]+)\/([^?]+)/.exec(url) ?? [];
    return isSecret(token, this.token) ? path : undefined;
  }

  /** Browsers always send an Origin header with a WebSocket request, so one without it is refused. */
  admitSocket(request: RequestHead): string | undefined {
    return request.headers.origin === undefined ? undefined : this.admit(request);
  }

  /** A different Host header means DNS rebinding: a web site has pointed its own name at this machine. */
  private isForeign({ host, origin }: RequestHead['headers']): boolean {
    return host !== this.base.host || (origin !== undefined && origin !== this.base.origin);
  }
}
