import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Result } from '#shared/ipc/contract';
import { AnswerReader, pack, SOCKET_PATH } from '#shared/ipc/wire';

export function tokenOf(address: string): string {
  return new URL(address).searchParams.get('token') as string;
}

/** Talks to the browser host as its page does, but may say anything. */
export class SocketClient {
  /** The close code. */
  readonly closed: Promise<number>;
  private readonly waiting = new Map<number, (result: Result<unknown>) => void>();
  private nextId = 0;

  private constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    const reader = new AnswerReader();
    socket.on('message', (data, isBinary) => {
      const answer = reader.take(isBinary ? (data as Buffer) : String(data));
      if (answer && 'id' in answer) this.waiting.get(answer.id)?.(answer.result);
    });
  }

  static async open(
    address: string,
    headers?: Record<string, string>,
    token = tokenOf(address),
  ): Promise<SocketClient> {
    const { host, origin } = new URL(address);
    const socket = new WebSocket(`ws://${host}/${token}/${SOCKET_PATH}`, { headers: headers ?? { origin } });
    await once(socket, 'open');
    return new SocketClient(socket);
  }

  call(channel: string, request: unknown = {}): Promise<Result<unknown>> {
    const id = this.nextId++;
    this.socket.send(pack({ id, channel, request }));
    return new Promise((resolve, reject) => {
      this.waiting.set(id, resolve);
      void this.closed.then(() => reject(new Error('The socket closed before the reply came.')));
    });
  }
}
