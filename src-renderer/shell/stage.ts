import { signal } from '@preact/signals';
import type { JobId } from '#shared/game/ids';
import { JobSlot, type Jobs } from '../host/jobs';
import type { Activity, Interruption } from './activity';

/** Holds the one activity that has the board, and fetches the next. */
export class Stage {
  private readonly current = signal<Activity>();
  private readonly turns = signal(0);
  private readonly loading: JobSlot;
  private readonly interruptions = new Set<Interruption>();
  private arrival = Promise.resolve(true);

  constructor(jobs: Jobs) {
    this.loading = new JobSlot(jobs);
  }

  get activity(): Activity | undefined {
    return this.current.value;
  }

  /** Changes when one activity replaces another, except when an intro gives way to its game. */
  get turn(): number {
    return this.turns.value;
  }

  /** Whether something that the player asked for is still loading. */
  get isLoading(): boolean {
    return this.loading.isBusy;
  }

  /**
   * The activity that gets input and frames. There is none during a load, since the input is meant for what is loading.
   */
  get live(): Activity | undefined {
    return this.isLoading ? undefined : this.activity;
  }

  /** Whether something is being shown while the game waits behind it. */
  get coversGame(): boolean {
    return this.activity?.coversGame ?? false;
  }

  /** The activity, if it is of that class. */
  activityOf<Kind extends Activity>(kind: abstract new (...parts: never[]) => Kind): Kind | undefined {
    const { activity } = this;
    return activity instanceof kind ? activity : undefined;
  }

  /** Fetches something, and cancels any earlier load. Resolves to whether it arrived and was passed to `use`. */
  load<Value>(
    label: string,
    fetch: (job: JobId) => Promise<Value>,
    use: (value: NonNullable<Value>) => void,
  ): Promise<boolean> {
    const arrival = this.loading.run(label, fetch).then((value) => {
      if (value) use(value);
      return Boolean(value);
    });
    this.arrival = arrival.catch(() => false);
    return arrival;
  }

  /** Resolves to whether the latest load succeeded. */
  loaded(): Promise<boolean> {
    return this.arrival;
  }

  /** Returns false if nothing is loading, or if cancelling would leave the board empty. */
  cancelLoading(): boolean {
    if (!this.isLoading || !this.activity) return false;
    this.loading.cancel();
    return true;
  }

  present(activity: Activity): void {
    const last = this.current.peek();
    last?.stop();
    if (last && !last.skip) this.turns.value++;
    this.current.value = activity;
    activity.start();
    for (const cause of this.interruptions) activity.interrupt?.(cause);
  }

  /** An interruption also applies to any activity that starts while it lasts. */
  setInterrupted(cause: Interruption, interrupted: boolean): void {
    if (interrupted) {
      this.interruptions.add(cause);
      this.current.peek()?.interrupt?.(cause);
    } else if (this.interruptions.delete(cause) && cause === 'dialog') {
      this.current.peek()?.onDialogClosed?.();
    }
  }
}
