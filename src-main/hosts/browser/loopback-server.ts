import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_CALL_BYTES } from '#shared/ipc/call-size';
import { SOCKET_PATH } from '#shared/ipc/wire';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { type PageFile, type PageFiles, securityHeaders } from '../page/page-files';
import { AccessControl, LOOPBACK } from './access-control';

/** Limited because each page keeps a few mazes in the memory of the main process. */
export const MAX_PAGES = 16;
const MAX_CONNECTIONS = 256;
const GOING_AWAY = 1001;
/** How long a page has to receive its last replies before its socket is terminated. */
const CLOSE_TIMEOUT_MS = 2000;

function plainText(text: string): PageFile {
  return { bytes: Buffer.from(`${text}\n`), type: 'text/plain; charset=utf-8' };
}

/** Serves the page's files and accepts its WebSocket, for requests that pass the access check. */
export class LoopbackServer {
  readonly access: AccessControl;
  // Automatic pongs would bypass the memory limits, and the page never sends pings.
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_CALL_BYTES, autoPong: false });

  private constructor(
    private readonly http: Server,
    private readonly files: PageFiles,
  ) {
    this.access = new AccessControl((http.address() as AddressInfo).port);
    http.on('request', (request, response) => void this.respond(request, response));
    http.on('upgrade', (request, stream, head) => this.upgrade(request, stream, head));
  }

  /** Port 0 means any free port. */
  static async listen(port: number, files: PageFiles): Promise<LoopbackServer> {
    const http = createServer();
    http.maxConnections = MAX_CONNECTIONS;
    try {
      await once(http.listen(port, LOOPBACK), 'listening');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new UserError(code === 'EADDRINUSE' ? 'host.portBusy' : 'host.portRefused', { port, detail: message });
    }
    return new LoopbackServer(http, files);
  }

  onPage(listener: (socket: WebSocket, stream: Duplex) => void): void {
    this.sockets.on('connection', (socket, request) => listener(socket, request.socket));
  }

  async close(): Promise<void> {
    this.http.close();
    this.http.closeAllConnections();
    const pages = [...this.sockets.clients];
    const terminateTimer = setTimeout(() => {
      for (const page of pages) page.terminate();
    }, CLOSE_TIMEOUT_MS);
    for (const page of pages) page.close(GOING_AWAY);
    await new Promise((resolve) => this.sockets.close(resolve));
    clearTimeout(terminateTimer);
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, { bytes, type }: PageFile): void => {
      const headers = { 'Content-Type': type, 'Content-Length': bytes.length, Allow: 'GET, HEAD' };
      response.writeHead(status, { ...securityHeaders(this.access.socketOrigin), ...headers }).end(bytes);
    };
    if (request.method === 'GET' && this.access.takeTicket(request)) {
      // Redirect to the permanent address, so that a reload and a second tab work.
      response.setHeader('Location', this.access.address);
      return send(303, plainText(''));
    }
    const path = this.access.admit(request);
    if (path === undefined) return send(403, plainText(t('host.refused')));
    if (request.method !== 'GET' && request.method !== 'HEAD') return send(405, plainText(t('host.refused')));
    const file = await (path === '' ? this.index() : this.files.read(path));
    send(file ? 200 : 404, file ?? plainText(t('host.notFound')));
  }

  /** Puts the token into every asset's path. A cookie would also be sent to other ports of this machine. */
  private async index(): Promise<PageFile | undefined> {
    const file = await this.files.read('index.html');
    if (file === undefined) return undefined;
    const html = new TextDecoder().decode(file.bytes).replace(/\b(src|href)="\.\//g, `$1="/${this.access.token}/`);
    return { ...file, bytes: Buffer.from(html) };
  }

  private upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const admitted = this.access.admitSocket(request) === SOCKET_PATH;
    if (admitted && this.sockets.clients.size < MAX_PAGES) {
      this.sockets.handleUpgrade(request, stream, head, (socket) => this.sockets.emit('connection', socket, request));
      return;
    }
    const status = admitted ? '503 Service Unavailable' : '403 Forbidden';
    stream.on('error', () => stream.destroy());
    stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => stream.destroy());
  }
}
