/** The mean and standard deviation of a series, without storing its values (Welford's method). */
export class Sample {
  count = 0;
  private average = 0;
  private squares = 0;

  get mean(): number | undefined {
    return this.count > 0 ? this.average : undefined;
  }

  /** The sample standard deviation, which needs at least two values. */
  get deviation(): number | undefined {
    return this.count > 1 ? Math.sqrt(this.squares / (this.count - 1)) : undefined;
  }

  add(value: number | undefined): void {
    if (value === undefined) return;
    const gap = value - this.average;
    this.average += gap / ++this.count;
    this.squares += gap * (value - this.average);
  }
}
