import type { Bridge, Channel, Notification, Reply, Request, Result } from '#shared/ipc/contract';
import { type Answer, AnswerReader, fitsCall, pack, SOCKET_PATH } from '#shared/ipc/wire';
import { UserError } from '#shared/text/user-error';

const LOST: Result<never> = { ok: false, fault: { code: 'host.lost', values: {} } };
const TOO_LARGE: Result<never> = { ok: false, fault: { code: 'host.tooLarge', values: {} } };

/** The connection to the browser host: one WebSocket for all calls and notifications. */
class SocketBridge implements Bridge {
  readonly host = 'browser';
  private readonly waiting = new Map<number, (result: Result<unknown>) => void>();
  private readonly listeners: ((notification: Notification) => void)[] = [];
  private nextId = 0;

  private constructor(
    private readonly socket: WebSocket,
    onLost: () => void,
  ) {
    socket.binaryType = 'arraybuffer';
    const reader = new AnswerReader();
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      const answer = reader.take(typeof data === 'string' ? data : new Uint8Array(data));
      if (answer) this.receive(answer);
    };
    socket.onclose = () => {
      for (const settle of this.waiting.values()) settle(LOST);
      this.waiting.clear();
      onLost();
    };
  }

  static open(address: string, onLost: () => void): Promise<SocketBridge> {
    return new Promise((resolve, reject) => {
      const socket = new WebSocket(address);
      socket.onopen = () => resolve(new SocketBridge(socket, onLost));
      socket.onclose = () => reject(new UserError('host.lost'));
    });
  }

  async invoke<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Reply<C>>> {
    if (this.socket.readyState !== WebSocket.OPEN) return LOST;
    const id = this.nextId++;
    const bytes = pack({ id, channel, request });
    // The host would close the connection on such a call, and that would end the running game.
    if (!fitsCall(bytes)) return TOO_LARGE;
    this.socket.send(bytes);
    return new Promise((resolve) => this.waiting.set(id, (result) => resolve(result as Result<Reply<C>>)));
  }

  listen(listener: (notification: Notification) => void): void {
    this.listeners.push(listener);
  }

  private receive(answer: Answer): void {
    if ('notification' in answer) {
      for (const listener of this.listeners) listener(answer.notification);
      return;
    }
    this.waiting.get(answer.id)?.(answer.result);
    this.waiting.delete(answer.id);
  }
}

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    readonly mazewright?: Bridge;
  }
}

/** Connects to main. Rejects with a UserError if it cannot. `onLost` is called if the connection breaks later. */
export async function connect(onLost: () => void): Promise<Bridge> {
  if (window.mazewright) return window.mazewright;
  const token = new URLSearchParams(location.search).get('token') ?? '';
  return SocketBridge.open(`ws://${location.host}/${encodeURIComponent(token)}/${SOCKET_PATH}`, onLost);
}
