import { type Signal, signal } from '@preact/signals';
import type { JobId } from '#shared/game/ids';
import type { Client } from './client';

/** A job that has run long enough to get a progress card. */
export interface LongJob {
  readonly id: JobId;
  readonly label: string;
  readonly fraction: Signal<number | undefined>;
  cancel(): void;
}

/** Quicker work would only flash its progress card. */
const SHOW_AFTER_MS = 250;

/** Keeps track of the work that main does for the page. */
export class Jobs {
  readonly long = signal<readonly LongJob[]>([]);
  private lastId = 0;

  constructor(
    private readonly client: Client,
    readonly reportFailure: (error: unknown) => void,
  ) {
    client.on('job.progress', ({ job, fraction }) => this.showProgress(job, fraction));
  }

  showProgress(job: JobId, fraction: number): void {
    const shown = this.long.value.find(({ id }) => id === job);
    if (shown) shown.fraction.value = fraction;
  }

  nextId(): JobId {
    return ++this.lastId;
  }

  /** Without a label the job never shows. Call `end` whether it finished or is no longer wanted. */
  begin(label: string | undefined, cancel: () => void): { id: JobId; end(finished: boolean): void } {
    const id = this.nextId();
    const timer = setTimeout(() => {
      if (label) this.long.value = [...this.long.value, { id, label, cancel, fraction: signal<number>() }];
    }, SHOW_AFTER_MS);
    const end = (finished: boolean): void => {
      clearTimeout(timer);
      this.long.value = this.long.value.filter((job) => job.id !== id);
      if (!finished) this.client.tell('job.cancel', { job: id });
    };
    return { id, end };
  }
}

/** Runs one job at a time. A new job cancels the previous one, so an outdated reply is never used. */
export class JobSlot {
  private readonly current = signal<ReturnType<Jobs['begin']>>();

  constructor(private readonly jobs: Jobs) {}

  get isBusy(): boolean {
    return this.current.value !== undefined;
  }

  /**
   * Whether that job is still the current one. Work that runs in the page asks this to notice that it was cancelled.
   */
  holds(job: JobId): boolean {
    return this.current.peek()?.id === job;
  }

  /** Undefined if the job was cancelled, or if it failed, which the player is then told. */
  async run<Value>(label: string | undefined, work: (job: JobId) => Promise<Value>): Promise<Value | undefined> {
    this.cancel();
    const job = this.jobs.begin(label, () => this.cancel());
    this.current.value = job;
    try {
      const value = await work(job.id);
      return this.current.peek() === job ? value : undefined;
    } catch (error) {
      if (this.current.peek() === job) this.jobs.reportFailure(error);
      return undefined;
    } finally {
      if (this.current.peek() === job) this.end(true);
    }
  }

  cancel(): void {
    this.end(false);
  }

  private end(finished: boolean): void {
    this.current.peek()?.end(finished);
    this.current.value = undefined;
  }
}
