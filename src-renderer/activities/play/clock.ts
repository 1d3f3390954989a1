/** A stopwatch that reads the time instead of counting ticks, since a background window gets few of those. */
export class Clock {
  private runningSince: number | undefined;

  constructor(
    private banked = 0,
    private readonly now = (): number => performance.now(),
  ) {}

  /** In whole milliseconds, as it is saved, so that a game comes back showing the time that it was left at. */
  get elapsed(): number {
    return Math.round(this.banked + (this.runningSince === undefined ? 0 : this.now() - this.runningSince));
  }

  advanceTo(time: number): void {
    this.banked += Math.max(0, time - this.elapsed);
  }

  setRunning(running: boolean): void {
    if (running === (this.runningSince !== undefined)) return;
    this.banked = this.elapsed;
    this.runningSince = running ? this.now() : undefined;
  }
}
