const COUNTED_FOR_MS = 5 * 60_000;
const GIVE_UP_AT = 3;

/** Counts recent crashes, so that a page that keeps crashing is not reloaded forever. */
export class CrashCount {
  private times: number[] = [];

  /** Records a crash, and returns whether to reload the page. */
  mayRetry(now: number): boolean {
    this.times = [...this.times.filter((time) => now - time < COUNTED_FOR_MS), now];
    return this.times.length < GIVE_UP_AT;
  }
}
