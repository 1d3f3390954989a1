import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Notification } from '#shared/ipc/contract';
import { CALL_CHANNEL, NOTIFY_CHANNEL } from './channels';

const listeners: ((notification: Notification) => void)[] = [];
/** Notifications that arrived before the page was listening. */
const early: Notification[] = [];

// The event is not passed on, because it would give the page access to all of ipcRenderer.
ipcRenderer.on(NOTIFY_CHANNEL, (_event, notification: Notification) => {
  if (listeners.length === 0) early.push(notification);
  for (const listener of listeners) listener(notification);
});

const bridge: Bridge = {
  host: 'electron',
  invoke: (channel, request) => ipcRenderer.invoke(CALL_CHANNEL, channel, request),
  listen(listener) {
    listeners.push(listener);
    for (const notification of early.splice(0)) listener(notification);
  },
};

contextBridge.exposeInMainWorld('mazewright', bridge);
