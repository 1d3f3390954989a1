/** Runs asynchronous work one piece at a time, in the order in which it was handed in. */
export class SerialQueue {
  private last: Promise<unknown> = Promise.resolve();

  take<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Resolves once all the work queued so far has succeeded or failed. */
  async finished(): Promise<void> {
    await this.last;
  }
}
