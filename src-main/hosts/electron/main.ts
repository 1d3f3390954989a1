import { join } from 'node:path';
import { app, dialog } from 'electron';
import { FaultLog } from '#main/api/fault-log';
import { createService } from '#main/api/game-service';
import type { Service } from '#main/api/service';
import { t } from '#shared/text/translate';
import { whenLauncherGone } from '../launch/child.mjs';
import { BUILT, prepareDataDir, writableFolder } from '../launch/folders';
import { LauncherChannel } from '../launch/launcher-channel';
import { PageFiles } from '../page/page-files';
import { declareScheme, lockDown, serveFiles } from './app-protocol';
import { parseArguments } from './arguments';
import { GameWindow } from './game-window';
import { useLanguage } from './native-appearance';
import { agreesToNoSandbox, lacksSandbox } from './sandbox-question';
import { WindowStateFile } from './window-state-file';

/** Must equal `appId` in electron-builder.yml. Windows ties the shortcut and its recent files to it. */
const APP_ID = 'example.mazewright';

class DesktopApp {
  private log = new FaultLog(undefined);
  private service?: Service;
  private window?: GameWindow;
  /** A file that was opened before the service existed. */
  private pendingFile?: readonly [path: string, toEdit?: boolean];
  private started = false;
  private failed = false;

  /** Electron requires everything before the first `await` to run before the app is ready. */
  async start(): Promise<void> {
    const { file, edit, dataDir: chosenDir } = parseArguments(process.argv, process.defaultApp === true);
    const dataDir = prepareDataDir(chosenDir);
    this.log = new FaultLog(dataDir);
    const profile = writableFolder(join(dataDir, 'electron'));
    // The lock file is in this folder, so there is one instance per data folder. If no folder is writable, skip the
    // lock, because requesting it would fail as if another instance were running.
    if (profile !== undefined) {
      app.setPath('userData', profile);
      if (!app.requestSingleInstanceLock({ file: file ?? null, ...(edit && { edit }) })) return app.quit();
    }

    if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
    declareScheme();
    this.pendingFile = file === undefined ? undefined : [file, edit];
    this.listen();

    await app.whenReady();
    // Use the system's language for any error that comes before the settings are read.
    useLanguage('system');
    if (lacksSandbox() && !(await agreesToNoSandbox())) return app.quit();
    lockDown();
    serveFiles(new PageFiles(BUILT.renderer));
    this.service = createService({ dataDir, workerPath: BUILT.worker });
    if (this.pendingFile !== undefined) this.service.offerFile(...this.pendingFile);
    this.window = new GameWindow(this.service, this.log, new WindowStateFile(dataDir), this.fail);
    await this.window.load();
    if (this.failed) return;
    this.started = true;
    LauncherChannel.sayStarted();
  }

  /** Shows the error and exits. By default, Electron would show it and keep running. */
  readonly fail = (error: unknown): void => {
    if (this.failed) return;
    this.failed = true;
    const detail = error instanceof Error ? error.message : String(error);
    console.error(detail);
    this.log.write('main', error);
    try {
      dialog.showErrorBox(t(this.started ? 'host.failed' : 'host.startFailed'), detail);
      this.closeService();
    } finally {
      app.exit(1);
    }
  };

  /** For an error that need not end the game. */
  readonly logError = (error: unknown): void => this.log.write('main', error);

  private listen(): void {
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.showWindow(path);
    });
    // The file is passed as data, because Chromium reorders argv.
    app.on('second-instance', (_event, _argv, _folder, data) => {
      const { file, edit } = (data ?? {}) as { file?: unknown; edit?: unknown };
      this.showWindow(typeof file === 'string' ? file : undefined, edit === true);
    });
    app.on('window-all-closed', () => app.quit());
    app.on('will-quit', () => this.closeService());
    whenLauncherGone(() => app.quit());
    LauncherChannel.whenAskedToStop(() => app.quit());
  }

  private showWindow(file: string | undefined, toEdit = false): void {
    this.window?.bringToFront();
    if (file === undefined) return;
    if (this.service === undefined) this.pendingFile = [file, toEdit];
    else this.service.offerFile(file, toEdit);
  }

  private closeService(): void {
    this.service?.close();
    this.service = undefined;
  }
}

const desktop = new DesktopApp();
process.on('uncaughtException', desktop.fail);
process.on('unhandledRejection', desktop.logError);
desktop.start().catch(desktop.fail);
