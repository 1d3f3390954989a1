const State = { Free: 0, Held: 1, Stopping: 2 } as const;

/** Shared by a worker and its pool, so that the thread is never terminated during work where that is unsafe. */
export class StopLock {
  private readonly state: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(4)) {
    this.state = new Int32Array(buffer);
  }

  /** Called by the worker. If the pool is about to terminate it, this blocks instead of starting the work. */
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

  /** Called by the pool. Once this has returned true, the thread can be terminated safely. */
  tryToStop(): boolean {
    return Atomics.compareExchange(this.state, 0, State.Free, State.Stopping) !== State.Held;
  }
}
