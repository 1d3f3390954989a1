import type { Duplex } from 'node:stream';
import type { RawData, WebSocket } from 'ws';
import type { Connection, Service } from '#main/api/service';
import { MAX_CALL_BYTES } from '#shared/ipc/call-size';
import { type Answer, type Call, fitsCall, messagesOf, pack, unpack } from '#shared/ipc/wire';
import { CallGuard, Quota } from '../page/call-guard';
import { isRefusedWrite } from '../page/refused-write';

const NOT_A_CALL = 1007;
/** Roughly the memory that Node uses to queue a write, however short it is. */
const MIN_ANSWER_BYTES = 1024;

/** Memory limits shared by all sockets of a host, so that opening more sockets does not raise them. */
export class SocketLimits {
  /** Bytes of messages that are partly received. */
  readonly incoming: Quota;
  readonly calls = new CallGuard();
  /** Bytes of answers that are not yet sent. */
  readonly outgoing: Quota;

  constructor(readonly largestMessage = MAX_CALL_BYTES) {
    this.incoming = new Quota(2 * largestMessage);
    this.outgoing = new Quota(4 * largestMessage);
  }
}

function readCall(data: Buffer): Call | undefined {
  try {
    if (!fitsCall(data)) return undefined;
    const { id, channel, request } = unpack(data) as Record<keyof Call, unknown>;
    return typeof id === 'number' ? { id, channel, request } : undefined;
  } catch {
    return undefined;
  }
}

/** Connects one page's socket to the service. It offers no file dialogs, so no file path comes from a browser. */
export class SocketPage {
  /** Set once a save by this page has failed. */
  hadFailedSave = false;
  private readonly connection: Connection;
  private incomingBytes = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: SocketLimits,
    service: Service,
    onQuit: () => void,
  ) {
    this.connection = service.connect({
      notify: (notification) => this.send({ notification }),
      // Deferred, so that the reply to the quit request is sent first.
      quit: () => void setImmediate(onQuit),
    });
  }

  /** Counts bytes on the underlying `stream`, because the WebSocket reports a message only when it is complete. */
  serve(stream: Duplex): void {
    stream.prependListener('data', ({ length }: Buffer) => {
      if (this.limits.incoming.take(length)) this.incomingBytes += length;
      else this.socket.terminate();
    });
    this.socket.on('message', (data) => void this.answer(data));
    // After a bad or oversized frame the socket closes by itself; without a listener the error would end the host.
    this.socket.on('error', () => this.connection.close());
    this.socket.on('close', () => {
      this.releaseIncoming();
      this.connection.close();
    });
  }

  /** The page saves and quits, or asks the player first if it cannot save. */
  askToQuit(): void {
    this.send({ notification: { name: 'menu.command', payload: { id: 'quit' } } });
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private releaseIncoming(): void {
    this.limits.incoming.giveBack(this.incomingBytes);
    this.incomingBytes = 0;
  }

  private async answer(data: RawData): Promise<void> {
    this.releaseIncoming();
    if (!this.isOpen) return;
    const call = readCall(data as Buffer);
    if (call === undefined) return this.socket.close(NOT_A_CALL);
    const result = await this.limits.calls.pass(this.connection, call.channel, call.request);
    if (isRefusedWrite(result)) this.hadFailedSave = true;
    this.send({ id: call.id, result });
  }

  private send(answer: Answer): void {
    if (!this.isOpen) return;
    const bytes = pack(answer);
    const { outgoing, largestMessage } = this.limits;
    // Capped, since a single export may be larger than the whole quota and must still get through.
    const weight = Math.min(Math.max(bytes.length, MIN_ANSWER_BYTES), largestMessage);
    if (!outgoing.take(weight)) {
      this.socket.terminate();
      return;
    }
    const messages = messagesOf(bytes);
    for (const message of messages)
      this.socket.send(message, () => message === messages.at(-1) && outgoing.giveBack(weight));
  }
}
