import { useLayoutEffect, useState } from 'preact/hooks';
import type { JobId } from '#shared/game/ids';
import { UserError } from '#shared/text/user-error';
import { JobSlot } from '../host/jobs';
import { useShell } from './shell-context';

export interface JobState<Value> {
  readonly value?: Value;
  /** For the panel to show in the value's place. */
  readonly error?: UserError;
  /** While it is set, `value` and `error` are still those of the previous inputs. */
  readonly busy: boolean;
}

/** Waits for typing to finish, since cancelling a job ends its worker. */
const SETTLE_MS = 120;

/** Runs a job for a panel, and again whenever one of its inputs changes. */
export function useJob<Value>(work: (job: JobId) => Promise<Value>, inputs: readonly unknown[]): JobState<Value> {
  const { jobs } = useShell();
  const [outcome, setOutcome] = useState<JobState<Value>>({ busy: true });
  // A layout effect, so that the previous result is never shown as if it belonged to the new inputs.
  useLayoutEffect(() => {
    const slot = new JobSlot(jobs);
    const run = async (): Promise<void> => {
      const attempt = (job: JobId): Promise<JobState<Value>> =>
        work(job).then(
          (value) => ({ value, busy: false }),
          (error: unknown) => ({ error: UserError.wrap(error), busy: false }),
        );
      const next = await slot.run(undefined, attempt);
      if (next) setOutcome(next);
    };
    const timer = setTimeout(run, outcome.value === undefined && !outcome.error ? 0 : SETTLE_MS);
    setOutcome((last) => ({ ...last, busy: true }));
    return () => {
      clearTimeout(timer);
      slot.cancel();
    };
  }, inputs);
  return outcome;
}
