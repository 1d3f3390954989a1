import { FaultLog } from '#main/api/fault-log';
import { createService } from '#main/api/game-service';
import type { Service } from '#main/api/service';
import { t } from '#shared/text/translate';
import { STOP_SIGNALS } from '../launch/child.mjs';
import { BUILT } from '../launch/folders';
import { PageFiles } from '../page/page-files';
import { windowSize } from '../page/window-size';
import { BrowserWindow } from './browser-window';
import { LoopbackServer } from './loopback-server';
import { SocketLimits, SocketPage } from './socket-page';

/** Long enough for a reload on a slow machine. */
export const RECONNECT_WITHIN_MS = 5000;
/** One Ctrl+C arrives twice within this time: from the terminal and from the launcher. */
const SAME_PRESS_MS = 1000;
/** A second Ctrl+C within this time quits without waiting for the answer about unsaved changes. */
const SECOND_PRESS_MS = 15_000;

/** Counts the open pages, and calls back when the last one has closed and none has reconnected in time. */
export class PageCount {
  everSeen = false;
  private open = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly onAllClosed: () => void) {}

  arrive(): void {
    this.everSeen = true;
    this.open++;
    clearTimeout(this.timer);
  }

  leave(): void {
    if (--this.open === 0) this.timer = setTimeout(this.onAllClosed, RECONNECT_WITHIN_MS).unref();
  }
}

interface BrowserHostOptions {
  readonly dataDir: string;
  readonly file?: string;
  readonly edit?: boolean;
  readonly open: boolean;
  readonly port: number;
}

/** One run of the game behind the loopback server, from printing its address until something ends it. */
class BrowserHost {
  private readonly stopping = new AbortController();
  private readonly window: BrowserWindow;
  private readonly pages = new PageCount(() => {
    if (this.stopsWhenPagesClose) this.stop();
  });
  private readonly openPages = new Set<SocketPage>();
  private stopsWhenPagesClose = false;
  private askedAt = -Infinity;

  constructor(
    private readonly server: LoopbackServer,
    service: Service,
  ) {
    this.window = new BrowserWindow(server.access, windowSize(service.settings));
    const limits = new SocketLimits();
    server.onPage((socket, stream) => {
      const page = new SocketPage(socket, limits, service, this.stop);
      this.pages.arrive();
      this.openPages.add(page);
      socket.on('close', () => {
        this.pages.leave();
        this.openPages.delete(page);
      });
      page.serve(stream);
    });
  }

  async run(open: boolean): Promise<void> {
    const stopped = new Promise((resolve) => this.stopping.signal.addEventListener('abort', resolve));
    // Not `once`, because Ctrl+C arrives twice: from the terminal and from the launcher.
    for (const signal of STOP_SIGNALS) process.on(signal, signal === 'SIGINT' ? this.interrupt : this.stop);
    console.log(this.server.access.address);
    if (open) void this.openWindow();
    await stopped;
    await Promise.all([this.server.close(), this.window.close()]);
  }

  private readonly stop = (): void => this.stopping.abort();

  /** If there may be unsaved changes, the first Ctrl+C asks the player and only a second one quits. */
  private readonly interrupt = (): void => {
    const sinceAsked = performance.now() - this.askedAt;
    if (sinceAsked < SAME_PRESS_MS) return;
    const unsaved = [...this.openPages].filter((page) => page.hadFailedSave);
    if (unsaved.length === 0 || sinceAsked < SECOND_PRESS_MS) {
      this.stop();
      return;
    }
    this.askedAt = performance.now();
    console.error(t('host.maybeUnsaved'));
    for (const page of unsaved) page.askToQuit();
  };

  private async openWindow(): Promise<void> {
    this.stopsWhenPagesClose = true;
    const isUnneeded = (): boolean => this.pages.everSeen || this.stopping.signal.aborted;
    if ((await this.window.runAsApp().catch(() => false)) || isUnneeded()) return;
    if ((await this.window.openInDefaultBrowser()) || isUnneeded()) return;
    this.server.access.cancelTicket();
    this.stopsWhenPagesClose = false;
    console.error(t('host.openAddress'));
  }
}

export async function runBrowserHost({ dataDir, file, edit, open, port }: BrowserHostOptions): Promise<number> {
  process.on('uncaughtExceptionMonitor', (error) => new FaultLog(dataDir).write('main', error));
  const service = createService({ dataDir, workerPath: BUILT.worker });
  try {
    if (file !== undefined) service.offerFile(file, edit);
    const server = await LoopbackServer.listen(port, new PageFiles(BUILT.renderer));
    await new BrowserHost(server, service).run(open);
    return 0;
  } finally {
    await service.savesFinished();
    service.close();
  }
}
