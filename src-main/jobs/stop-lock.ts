const State = { Free: 0, Held: 1, Stopping: 2 } as const;

/** Shared by a worker and its pool, so that the thread is never ended in the middle of work that cannot bear it. */
export class StopLock {
  private readonly state: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(4)) {
    this.state = new Int32Array(buffer);
  }

  /** For the worker. If it is about to be ended, it waits here for that. */
  hold<Value>(work: () => Value): Value {
    const { state } = this;
    while (Atomics.compareExchange(state, 0, State.Free, State.Held) === State.Stopping) {
      Atomics.wait(state, 0, State.Stopping);
    }
    try {
      return work();
    } finally {
      Atomics.store(state, 0, State.Free);
    }
  }

  /** For the pool. Once this has returned true, the thread may be ended. */
  tryToStop(): boolean {
    return Atomics.compareExchange(this.state, 0, State.Free, State.Stopping) !== State.Held;
  }
}
