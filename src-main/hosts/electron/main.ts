import { join } from 'node:path';
import { app, dialog } from 'electron';
import { FaultLog } from '#main/api/fault-log';
import { createService } from '#main/api/game-service';
import type { Service } from '#main/api/service';
import { t } from '#shared/text/translate';
import { whenLauncherGone } from '../launch/child.mjs';
import { BUILT, prepareDataDir, writableFolder } from '../launch/folders';
import { LauncherLine } from '../launch/launcher-line';
import { PageFiles } from '../page/page-files';
import { declareScheme, lockDown, serveFiles } from './app-protocol';
import { parseArguments } from './arguments';
import { GameWindow } from './game-window';
import { useLanguage } from './native-looks';
import { agreesToNoSandbox, lacksSandbox } from './sandbox-question';
import { WindowMemory } from './window-memory';

/** As `appId` in electron-builder.yml. Windows ties the shortcut and its recent files to it. */
const APP_ID = 'example.mazewright';

class DesktopApp {
  private log = new FaultLog(undefined);
  private service?: Service;
  private window?: GameWindow;
  /** A file that came before there was a service to hold it. */
  private earlyFile?: readonly [path: string, toEdit?: boolean];
  private started = false;
  private failed = false;

  /** Up to the first `await` this runs before the app is ready, which Electron demands of all that is done there. */
  async start(): Promise<void> {
    const { file, edit, dataDir: chosenDir } = parseArguments(process.argv, process.defaultApp === true);
    const dataDir = prepareDataDir(chosenDir);
    this.log = new FaultLog(dataDir);
    const profile = writableFolder(join(dataDir, 'electron'));
    // The lock lies in this folder, so there is one instance for each data folder. With no room for it, asking
    // would fail as if another instance ran.
    if (profile !== undefined) {
      app.setPath('userData', profile);
      if (!app.requestSingleInstanceLock({ file: file ?? null, ...(edit && { edit }) })) return app.quit();
    }

    if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
    declareScheme();
    this.earlyFile = file === undefined ? undefined : [file, edit];
    this.listen();

    await app.whenReady();
    // Until the settings are read, in case that fails.
    useLanguage('system');
    if (lacksSandbox() && !(await agreesToNoSandbox())) return app.quit();
    lockDown();
    serveFiles(new PageFiles(BUILT.renderer));
    this.service = createService({ dataDir, workerPath: BUILT.worker });
    if (this.earlyFile !== undefined) this.service.offerFile(...this.earlyFile);
    this.window = new GameWindow(this.service, this.log, new WindowMemory(dataDir), this.fail);
    await this.window.load();
    if (this.failed) return;
    this.started = true;
    LauncherLine.sayStarted();
  }

  /** Electron's own way with an uncaught error is to show it and linger. */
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

  /** For a failure that the game can outlive. */
  readonly note = (error: unknown): void => this.log.write('main', error);

  private listen(): void {
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.comeForward(path);
    });
    // Not from argv, which Chromium reorders on the way.
    app.on('second-instance', (_event, _argv, _folder, data) => {
      const { file, edit } = (data ?? {}) as { file?: unknown; edit?: unknown };
      this.comeForward(typeof file === 'string' ? file : undefined, edit === true);
    });
    app.on('window-all-closed', () => app.quit());
    app.on('will-quit', () => this.closeService());
    whenLauncherGone(() => app.quit());
    LauncherLine.whenAskedToStop(() => app.quit());
  }

  private comeForward(file: string | undefined, toEdit = false): void {
    this.window?.bringToFront();
    if (file === undefined) return;
    if (this.service === undefined) this.earlyFile = [file, toEdit];
    else this.service.offerFile(file, toEdit);
  }

  private closeService(): void {
    this.service?.close();
    this.service = undefined;
  }
}

const desktop = new DesktopApp();
process.on('uncaughtException', desktop.fail);
process.on('unhandledRejection', desktop.note);
desktop.start().catch(desktop.fail);
