import { app, BrowserWindow, screen } from 'electron';
import type { Notification } from '../../src-shared/ipc/contract';
import { t } from '../../src-shared/text/translate';
import type { Service } from '../api/service';
import { SMALLEST_WINDOW, type WindowSize, windowSize } from '../api/window-size';
import { BUILT } from '../launch/folders';
import { PAGE_URL } from './app-protocol';
import { NOTIFY_CHANNEL } from './channels';
import { Gateway } from './gateway';
import { LastSave } from './last-save';
import { NativeDialogs } from './native-dialogs';
import { NativeMenu } from './native-menu';

function openWindow(size: WindowSize): BrowserWindow {
  return new BrowserWindow({
    title: t('host.title'),
    ...size,
    // The page reports its own size, without frame and menu.
    useContentSize: true,
    minWidth: SMALLEST_WINDOW.width,
    minHeight: SMALLEST_WINDOW.height,
    backgroundColor: '#0e1120',
    webPreferences: {
      preload: BUILT.preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
}

/** The one window, with its menu and its line to the service. */
export class GameWindow {
  private readonly window: BrowserWindow;

  constructor(service: Service, onBroken: (error: Error) => void) {
    const window = openWindow(windowSize(service.settings, screen.getPrimaryDisplay().workAreaSize));
    this.window = window;
    const lastSave = new LastSave({
      askPage: () => this.notify({ name: 'menu.command', payload: { id: 'quit' } }),
      savesFinished: () => service.savesFinished(),
      quit: () => app.quit(),
    });
    window.on('close', (event) => {
      if (!lastSave.mayClose()) event.preventDefault();
    });
    const menu = new NativeMenu((id) => this.notify({ name: 'menu.command', payload: { id } }));
    menu.install();
    new Gateway(window.webContents, service, {
      dialogs: new NativeDialogs(window),
      notify: (notification) => this.notify(notification),
      quit: () => void setImmediate(() => void lastSave.finish()),
      toggleFullScreen: () => window.setFullScreen(!window.isFullScreen()),
      showCommandStates: (states) => menu.show(states),
    }).open();

    // A failed preload would leave a page that has no bridge and cannot say why.
    window.webContents.on('preload-error', (_event, _path, error) => onBroken(error));
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit') onBroken(new Error(t('host.pageGone', { reason })));
    });
  }

  async load(): Promise<void> {
    try {
      await this.window.loadURL(PAGE_URL);
    } catch (error) {
      // Closing the window while it loads is no failure.
      if (!this.window.isDestroyed()) throw error;
    }
  }

  bringToFront(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  private notify(notification: Notification): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(NOTIFY_CHANNEL, notification);
  }
}
