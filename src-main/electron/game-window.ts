import { app, BrowserWindow } from 'electron';
import type { Notification } from '../../src-shared/ipc/contract';
import { t } from '../../src-shared/text/translate';
import type { Service } from '../api/service';
import { BUILT } from '../launch/folders';
import { PAGE_URL } from './app-protocol';
import { NOTIFY_CHANNEL } from './channels';
import { Gateway } from './gateway';
import { NativeDialogs } from './native-dialogs';
import { NativeMenu } from './native-menu';

/** The one window, with its menu and its line to the service. */
export class GameWindow {
  private readonly window = new BrowserWindow({
    title: t('host.title'),
    width: 1280,
    height: 800,
    minWidth: 800,
    minHeight: 600,
    backgroundColor: '#0e1120',
    webPreferences: {
      preload: BUILT.preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  constructor(service: Service, onBroken: (error: Error) => void) {
    const { window } = this;
    const menu = new NativeMenu((id) => this.notify({ name: 'menu.command', payload: { id } }));
    menu.install();
    new Gateway(window.webContents, service, {
      dialogs: new NativeDialogs(window),
      notify: (notification) => this.notify(notification),
      quit: () => void setImmediate(() => app.quit()),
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
