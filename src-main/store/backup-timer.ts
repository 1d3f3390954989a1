const FIRST_DELAY_MS = 2000;
const INTERVAL_MS = 5 * 60_000;

/** Backs up shortly after it is first asked to, and from then on at most once in an interval. */
export class BackupTimer {
  private timer?: NodeJS.Timeout;
  private delay = FIRST_DELAY_MS;

  constructor(private readonly backUp: () => Promise<void>) {}

  get isSet(): boolean {
    return this.timer !== undefined;
  }

  request(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.delay = INTERVAL_MS;
      // The earlier backups still stand, and a disk that fails is reported by the next save.
      this.backUp().catch(() => undefined);
    }, this.delay).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
