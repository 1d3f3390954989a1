import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

type Knock = Pick<IncomingMessage, 'url' | 'headers'>;

/** Decides who may talk to the browser host: any program or web page on this machine can reach its port. */
export class Gate {
  readonly token = randomBytes(24).toString('hex');
  private readonly base: URL;

  constructor(port: number) {
    this.base = new URL(`http://${LOOPBACK}:${port}`);
  }

  get address(): string {
    return `${this.base.origin}/?token=${this.token}`;
  }

  get socketOrigin(): string {
    return `ws://${this.base.host}`;
  }

  /** The path that a request asks for, without its token; undefined if it is refused. The page itself is ''. */
  admit({ url = '', headers }: Knock): string | undefined {
    // A foreign Host is a web site whose name has been pointed at this machine.
    if (headers.host !== this.base.host) return undefined;
    if (headers.origin !== undefined && headers.origin !== this.base.origin) return undefined;
    if (url.startsWith('/?')) return this.isToken(new URLSearchParams(url.slice(2)).get('token')) ? '' : undefined;
    const [, token, path] = /^\/([^/?]+)\/([^?]+)/.exec(url) ?? [];
    return this.isToken(token) ? path : undefined;
  }

  /** A browser always names the origin of a socket, so here it may not be missing. */
  admitSocket(knock: Knock): string | undefined {
    return knock.headers.origin === undefined ? undefined : this.admit(knock);
  }

  private isToken(text: string | null | undefined): boolean {
    const [given, wanted] = [Buffer.from(text ?? ''), Buffer.from(this.token)];
    return given.length === wanted.length && timingSafeEqual(given, wanted);
  }
}
