import { app, type BrowserWindow, nativeTheme, powerMonitor } from 'electron';
import type { FaultLog } from '#main/api/fault-log';
import type { Service } from '#main/api/service';
import type { CommandId } from '#shared/commands/commands';
import type { Notification } from '#shared/ipc/contract';
import type { Settings } from '#shared/ipc/settings';
import { t } from '#shared/text/translate';
import { PAGE_URL } from './app-protocol';
import { NOTIFY_CHANNEL } from './channels';
import { CrashCount } from './crash-count';
import { Gateway } from './gateway';
import { LastSave } from './last-save';
import { useLanguage, useTheme, windowBackgroundOf } from './native-appearance';
import { NativeDialogs } from './native-dialogs';
import { NativeMenu } from './native-menu';
import { showTextMenu } from './system-menus';
import { undoOrRedo } from './undo-items';
import { WindowFrame } from './window-frame';
import type { WindowStateFile } from './window-state-file';

/** The one window, with its menu and its connection to the service. */
export class GameWindow {
  private readonly frame: WindowFrame;
  private readonly window: BrowserWindow;
  private readonly menu = new NativeMenu({
    run: (id) => this.run(id),
    edit: (id) => void undoOrRedo(this.window, id, () => this.run(id)),
    zoom: (change) => this.frame.zoom(change),
  });
  private readonly crashes = new CrashCount();
  private settings: Settings;

  constructor(
    private readonly service: Service,
    private readonly log: FaultLog,
    saved: WindowStateFile,
    private readonly onBroken: (error: Error) => void,
  ) {
    this.settings = service.settings;
    const { language, theme, keys } = this.settings;
    useLanguage(language);
    useTheme(theme);
    this.menu.install(keys);
    this.frame = new WindowFrame(saved, this.settings);
    const { window } = this.frame;
    this.window = window;
    const lastSave: LastSave = new LastSave({
      askPage: () => this.run('quit'),
      wasRefused: () => gateway.wasRefused,
      pingPage: async () => window.isDestroyed() || window.webContents.executeJavaScript('true'),
      showQuestion: () => this.bringToFront(),
      savesFinished: () => service.savesFinished(),
      quit: () => app.quit(),
    });
    window.on('close', (event) => {
      if (!lastSave.mayClose()) event.preventDefault();
    });
    nativeTheme.on('updated', () => this.paintBackground());
    const pause = (): void => this.notify({ name: 'app.suspended', payload: {} });
    powerMonitor.on('suspend', pause);
    if (process.platform !== 'linux') powerMonitor.on('lock-screen', pause);
    window.webContents.on('context-menu', (_event, details) => showTextMenu(window, details));
    const gateway = new Gateway(window.webContents, service, {
      dialogs: new NativeDialogs(window),
      notify: (notification) => this.notify(notification),
      quit: () => void setImmediate(() => void lastSave.finish()),
      toggleFullScreen: () => this.frame.toggleFullScreen(),
      leaveFullScreen: () => this.frame.leaveFullScreen(),
      showMenus: (menus) => this.menu.setMenus(menus),
      showCommandStates: (states) => {
        this.menu.show(states);
        if (!window.isDestroyed()) window.webContents.setIgnoreMenuShortcuts(states.isLocked ?? false);
      },
      followSettings: (changes) => this.follow(changes),
      noteRecentFile: (path) => app.addRecentDocument(path),
    });
    gateway.open();

    // If the preload fails, the page has no bridge and cannot report the error itself.
    window.webContents.on('preload-error', (_event, _path, error) => onBroken(error));
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit') this.recover(reason);
    });
  }

  async load(): Promise<void> {
    try {
      await this.window.loadURL(PAGE_URL);
    } catch (error) {
      // Closing the window while it loads is not an error.
      if (!this.window.isDestroyed()) throw error;
    }
  }

  bringToFront(): void {
    this.frame.bringToFront();
  }

  private follow(changes: Partial<Settings>): void {
    const { language = this.settings.language, theme = this.settings.theme, keys = this.settings.keys } = changes;
    this.settings = { ...this.settings, language, theme, keys };
    if (changes.language) useLanguage(language);
    if (changes.language || changes.keys) this.menu.install(keys);
    if (changes.theme) {
      useTheme(theme);
      this.paintBackground();
    }
  }

  private paintBackground(): void {
    if (!this.window.isDestroyed()) this.window.setBackgroundColor(windowBackgroundOf(this.settings.theme));
  }

  /** A fresh page resumes the saved game by itself. */
  private recover(reason: string): void {
    this.log.write('page', t('host.pageGone', { reason }));
    const retry = this.crashes.mayRetry(Date.now());
    // Deferred, so that Chromium has finished with the crashed page.
    setImmediate(async () => {
      await this.service.savesFinished();
      if (this.window.isDestroyed()) return;
      if (retry) this.window.webContents.reload();
      else this.onBroken(new Error(t('desktop.keepsCrashing', { reason })));
    });
  }

  private run(id: CommandId): void {
    this.notify({ name: 'menu.command', payload: { id } });
  }

  private notify(notification: Notification): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(NOTIFY_CHANNEL, notification);
  }
}
