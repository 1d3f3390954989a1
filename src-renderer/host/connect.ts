import type { Bridge } from '../../src-shared/ipc/contract';
import { SOCKET_PATH } from '../../src-shared/ipc/wire';
import { SocketBridge } from './socket-bridge';

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    readonly mazewright?: Bridge;
  }
}

/** Finds the line to main. Rejects with a UserError if there is none; `onLost` is for one that breaks later. */
export async function connect(onLost: () => void): Promise<Bridge> {
  if (window.mazewright) return window.mazewright;
  const token = new URLSearchParams(location.search).get('token') ?? '';
  return SocketBridge.open(`ws://${location.host}/${encodeURIComponent(token)}/${SOCKET_PATH}`, onLost);
}
