const FORGOTTEN_AFTER_MS = 5 * 60_000;
const GIVE_UP_AT = 3;

/** Tells a page that crashed by bad luck from one that will crash again however often it is reloaded. */
export class CrashCount {
  private times: number[] = [];

  /** Notes a crash, and says whether another try is worth it. */
  mayRetry(now: number): boolean {
    this.times = [...this.times.filter((time) => now - time < FORGOTTEN_AFTER_MS), now];
    return this.times.length < GIVE_UP_AT;
  }
}
