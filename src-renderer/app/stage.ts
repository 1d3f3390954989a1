import { signal } from '@preact/signals';
import type { Activity } from './activity';

/** Holds the one activity that has the board. */
export class Stage {
  private readonly current = signal<Activity>();

  get activity(): Activity | undefined {
    return this.current.value;
  }

  /** Whether something is being shown while the game waits behind it. */
  get isAside(): boolean {
    return this.activity?.isAside ?? false;
  }

  /** The activity, if it is of that class. */
  activityOf<Kind extends Activity>(kind: abstract new (...parts: never[]) => Kind): Kind | undefined {
    const { activity } = this;
    return activity instanceof kind ? activity : undefined;
  }

  present(activity: Activity): void {
    this.current.peek()?.stop();
    this.current.value = activity;
    activity.start();
  }

  clear(): void {
    this.current.peek()?.stop();
    this.current.value = undefined;
  }
}
