import { Worker } from 'node:worker_threads';
import { StopLock } from './stop-lock';

const RETRY_MS = 1;

/** A worker that can be ended safely at any time. */
export class Thread extends Worker {
  constructor(
    path: string,
    private readonly lock = new StopLock(),
  ) {
    super(path, { workerData: lock.buffer });
  }

  end(): void {
    if (this.lock.tryToStop()) void this.terminate();
    // A thread that has already exited will never release the lock, so retry only while it runs.
    else if (this.threadId >= 0) setTimeout(() => this.end(), RETRY_MS);
  }
}
