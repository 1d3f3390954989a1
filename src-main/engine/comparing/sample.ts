/** The mean and the spread of numbers that are not kept (Welford's method). */
export class Sample {
  count = 0;
  private average = 0;
  private squares = 0;

  get mean(): number | undefined {
    return this.count > 0 ? this.average : undefined;
  }

  /** The standard deviation of a sample, which one number does not have. */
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
