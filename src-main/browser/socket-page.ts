import type { RawData, WebSocket } from 'ws';
import { type Answer, type Call, pack, unpack } from '../../src-shared/ipc/wire';
import type { Service } from '../api/service';

const NOT_A_CALL = 1007;

function readCall(data: RawData): Call | undefined {
  try {
    const { id, channel, request } = unpack(data as Buffer) as Record<keyof Call, unknown>;
    return typeof id === 'number' ? { id, channel, request } : undefined;
  } catch {
    return undefined;
  }
}

/** Joins one page's socket to the service. It gets no dialogs, so no path ever comes from a browser. */
export function servePage(socket: WebSocket, service: Service, onQuit: () => void): void {
  const send = (answer: Answer): void => {
    if (socket.readyState === socket.OPEN) socket.send(pack(answer));
  };
  const connection = service.connect({
    notify: (notification) => send({ notification }),
    // A turn later, so that the reply to the request to quit goes out first.
    quit: () => void setImmediate(onQuit),
  });

  socket.on('message', async (data) => {
    if (socket.readyState !== socket.OPEN) return;
    const call = readCall(data);
    if (call === undefined) socket.close(NOT_A_CALL);
    else send({ id: call.id, result: await connection.handle(call.channel, call.request) });
  });
  // After a bad or oversized frame the socket closes by itself; without a listener the error would end the host.
  socket.on('error', () => connection.close());
  socket.on('close', () => connection.close());
}
