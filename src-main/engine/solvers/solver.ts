import type { Cell } from '../../../src-shared/grid/grid';
import type { Route } from '../../../src-shared/grid/route';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { AlgorithmInfo } from '../../../src-shared/ipc/catalogue';
import type { Observers } from '../recording/observers';

export interface Problem {
  /** Holds only the hazards that still hurt. Solvers never change it. */
  readonly grid: SquareGrid;
  readonly from: Cell;
  /** Reaching any of them solves it. */
  readonly goals: readonly Cell[];
  readonly health: number;
  /** False where walls are walls, as in Classic. */
  readonly wallsPassable: boolean;
}

export interface Solution {
  readonly route: Route;
  /** Set when a search for the best route had to settle for one that is merely survivable. */
  readonly approximate?: boolean;
}

export interface Outcome {
  readonly solution: Solution | undefined;
  /** How many distinct cells were reached: those that a recording marks. */
  readonly visited: number;
}

export interface Solver extends AlgorithmInfo {
  /** Whether it weighs hazards and wall prices. The others take walls as walls and ignore hazards. */
  readonly mindsHealth: boolean;
  /** Set where it can miss a route that its own rules allow. */
  readonly mayGiveUp?: boolean;
  /** Undefined when it finds no route. */
  solve(problem: Problem, observers?: Observers): Solution | undefined;
  /** The same work as `solve`, with a count of the cells that it took. */
  search(problem: Problem, observers: Observers): Outcome;
}

/** The most health that a problem may have. */
export const MAX_HEALTH = 100_000;
