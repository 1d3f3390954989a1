/** Long enough for a reload on a slow machine. */
export const RETURN_WITHIN_MS = 5000;

/** Notices when the last page has gone and has not come back. */
export class PageCount {
  private open = 0;
  private timer?: NodeJS.Timeout;
  private seen = false;

  constructor(private readonly onDeserted: () => void) {}

  get everSeen(): boolean {
    return this.seen;
  }

  arrive(): void {
    this.seen = true;
    this.open++;
    clearTimeout(this.timer);
  }

  leave(): void {
    if (--this.open === 0) this.timer = setTimeout(this.onDeserted, RETURN_WITHIN_MS).unref();
  }
}
