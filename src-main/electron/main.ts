import { join } from 'node:path';
import { app, dialog } from 'electron';
import { t } from '../../src-shared/text/translate';
import { createService } from '../api/create-service';
import type { Service } from '../api/service';
import { whenLauncherGone } from '../launch/child.mjs';
import { BUILT, resolveDataDir, writableFolder } from '../launch/folders';
import { StartedSignal } from '../launch/started-signal';
import { PageFiles } from '../page/page-files';
import { declareScheme, serveFiles } from './app-protocol';
import { parseArguments } from './arguments';
import { GameWindow } from './game-window';
import { lockDown } from './lockdown';

class DesktopApp {
  private service?: Service;
  private window?: GameWindow;
  /** A file that came before there was a service to hold it. */
  private earlyFile?: string;
  private started = false;
  private failed = false;

  /** Up to the first `await` this runs before the app is ready, which Electron demands of all that is done there. */
  async start(): Promise<void> {
    const { file, dataDir: chosenDir } = parseArguments(process.argv, process.defaultApp === true);
    const dataDir = resolveDataDir(chosenDir);
    const profile = writableFolder(join(dataDir, 'electron'));
    // The lock lies in this folder, so there is one instance for each data folder. With no room for it, asking
    // would fail as if another instance ran.
    if (profile !== undefined) {
      app.setPath('userData', profile);
      if (!app.requestSingleInstanceLock({ file: file ?? null })) return app.quit();
    }

    // Without a graphics card there would be no WebGL. The risk in its name comes from foreign pages; we show none.
    app.commandLine.appendSwitch('enable-unsafe-swiftshader');
    declareScheme();
    this.earlyFile = file;
    this.listen();

    await app.whenReady();
    lockDown();
    serveFiles(new PageFiles(BUILT.renderer));
    this.service = createService({ dataDir, workerPath: BUILT.worker });
    if (this.earlyFile !== undefined) this.service.offerFile(this.earlyFile);
    this.window = new GameWindow(this.service, this.fail);
    await this.window.load();
    if (this.failed) return;
    this.started = true;
    StartedSignal.send();
  }

  /** Electron's own way with an uncaught error is to show it and linger. */
  readonly fail = (error: unknown): void => {
    if (this.failed) return;
    this.failed = true;
    const detail = error instanceof Error ? error.message : String(error);
    console.error(detail);
    try {
      dialog.showErrorBox(t(this.started ? 'host.failed' : 'host.startFailed'), detail);
      this.closeService();
    } finally {
      app.exit(1);
    }
  };

  private listen(): void {
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.comeForward(path);
    });
    // Not from argv, which Chromium reorders on the way.
    app.on('second-instance', (_event, _argv, _folder, data) => {
      const file = (data as { file?: unknown } | null)?.file;
      this.comeForward(typeof file === 'string' ? file : undefined);
    });
    app.on('window-all-closed', () => app.quit());
    app.on('will-quit', () => this.closeService());
    whenLauncherGone(() => app.quit());
  }

  private comeForward(file: string | undefined): void {
    this.window?.bringToFront();
    if (file === undefined) return;
    if (this.service === undefined) this.earlyFile = file;
    else this.service.offerFile(file);
  }

  private closeService(): void {
    this.service?.close();
    this.service = undefined;
  }
}

const desktop = new DesktopApp();
process.on('uncaughtException', desktop.fail);
desktop.start().catch(desktop.fail);
