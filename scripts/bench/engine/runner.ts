import { fork } from 'node:child_process';
import type { Figure } from '../table';
import type { Counts } from './case';

export interface Sample extends Figure, Counts {}

export interface Runner {
  run(): Promise<Sample>;
  close?(): void;
}

/** Starts a case in a process of its own. `peers` is the peers' folder, for a case of theirs. */
export function startCase(script: string, name: string, peers = ''): Runner {
  const child = fork(script, [name, peers]);
  const ended = new Promise<number | null>((resolve) => child.once('exit', resolve));
  return {
    run: () =>
      new Promise((resolve, reject) => {
        child.once('message', (sample) => resolve(sample as Sample));
        void ended.then((status) => reject(new Error(`The case "${name}" ended with status ${status}.`)));
        child.send('run');
      }),
    close: () => void child.kill(),
  };
}

/**
 * Alternates the runners, so that other load on the machine slows them equally, and returns the least time of each.
 * The memory is that of the first run, because later peaks include the garbage of earlier runs.
 */
export async function timeInTurns(runners: readonly Runner[], rounds: number): Promise<Sample[]> {
  const samples = runners.map((): Sample[] => []);
  try {
    for (let round = 0; round < rounds; round++) {
      for (const [at, runner] of runners.entries()) samples[at].push(await runner.run());
    }
  } finally {
    for (const runner of runners) runner.close?.();
  }
  return samples.map((runs) => ({ ...runs[0], ms: Math.min(...runs.map((run) => run.ms)) }));
}
