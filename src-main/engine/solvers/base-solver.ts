import type { LegendEntry } from '../../../src-shared/ipc/catalogue';
import { Mark } from '../../../src-shared/recording/recording';
import type { Observers } from '../recording/observers';
import type { Outcome, Problem, Solution, Solver } from './solver';

/** What all solvers share. Each supplies only `run`. */
export abstract class BaseSolver implements Solver {
  abstract readonly id: string;
  abstract readonly title: string;
  abstract readonly summary: string;
  abstract readonly legend: readonly LegendEntry[];
  readonly mindsHealth: boolean = false;

  solve(problem: Problem, observers: Observers = {}): Solution | undefined {
    return this.search(problem, observers).solution;
  }

  search(problem: Problem, observers: Observers): Outcome {
    observers.recorder?.begin(problem.grid, Mark.Plain);
    return this.run(problem, observers);
  }

  /** Solvers race on one clock, so each recorded step must be one cell expanded, walked or filled. */
  protected abstract run(problem: Problem, observers: Observers): Outcome;
}
