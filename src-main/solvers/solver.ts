import type { AlgorithmInfo } from '../../src-shared/ipc/catalogue';
import type { Cell, Grid } from '../../src-shared/maze/grid';
import type { Route } from '../../src-shared/maze/route';
import type { Observers } from '../recording/observers';

export interface Problem {
  /** Holds only the hazards that still hurt. Solvers never change it. */
  readonly grid: Grid;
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

export interface Solver extends AlgorithmInfo {
  /** Whether it weighs hazards and wall prices. The others take walls as walls and ignore hazards. */
  readonly mindsHealth: boolean;
  /** Undefined when it finds no route. */
  solve(problem: Problem, observers?: Observers): Solution | undefined;
}

/** The most health that a problem may have. */
export const MAX_HEALTH = 100_000;
