const FIRST_DELAY_MS = 2000;
const INTERVAL_MS = 5 * 60_000;

export interface BackupMaker {
  inBackground(): Promise<void>;
  atOnce(): void;
}

/** Schedules backups: shortly after the first write, then at most once per interval, and on closing. */
export class BackupTrigger {
  private timer?: NodeJS.Timeout;
  private delay = FIRST_DELAY_MS;
  private writes = 0;
  private writesBackedUp = 0;
  private isClosed = false;

  constructor(private readonly maker: BackupMaker) {}

  noteWrite(): void {
    this.writes++;
    this.schedule();
  }

  /** Never throws, since the program is ending and the earlier backups are still there. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.timer);
    try {
      if (this.writesBackedUp < this.writes) this.maker.atOnce();
    } catch {
      // The next start makes one.
    }
  }

  private schedule(): void {
    if (!this.isClosed) this.timer ??= setTimeout(() => void this.backUp(), this.delay).unref();
  }

  private async backUp(): Promise<void> {
    const { writes } = this;
    this.timer = undefined;
    this.delay = INTERVAL_MS;
    try {
      await this.maker.inBackground();
      this.writesBackedUp = writes;
    } catch {
      // A disk that fails is reported by the next save.
      this.schedule();
    }
  }
}
