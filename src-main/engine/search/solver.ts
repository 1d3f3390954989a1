import { routeDamage } from '#shared/game/rules';
import type { Cell, Grid } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { AlgorithmInfo, LegendEntry } from '#shared/ipc/catalogue';
import type { Pieces } from '#shared/maze/pieces';
import { Mark } from '#shared/recording/recording';
import type { Observers } from '../recording/observers';

export interface Problem<Shape extends Grid = Grid> {
  /** Holds only the hazards that still hurt. Solvers never change it. */
  readonly grid: Shape;
  readonly from: Cell;
  /** Reaching any of them solves it. */
  readonly goals: readonly Cell[];
  readonly health: number;
  /** False where walls are walls, as in Classic. */
  readonly wallsPassable: boolean;
  /** Those that are still in play. Only a solver that minds health obeys them. */
  readonly pieces?: Pieces;
  /** Made before `from` was reached, which says where the patrols stand. */
  readonly moves?: number;
}

export interface Solution {
  readonly route: Route;
  /** Set when a search for the best route had to settle for one that is merely survivable. */
  readonly approximate?: boolean;
  /** Set where patrols and potions make it more than the sum of walls and hazards. */
  readonly toll?: Toll;
}

export interface Toll {
  readonly damage: number;
  readonly healthLeft: number;
}

export function tollOf({ grid, health }: Problem, { route, toll }: Solution): Toll {
  if (toll) return toll;
  const damage = routeDamage(grid, route);
  return { damage, healthLeft: health - damage };
}

export interface Outcome {
  readonly solution: Solution | undefined;
  /** How many distinct cells were reached: those that a recording marks. */
  readonly visited: number;
}

/** The most health that a problem may have. */
export const MAX_HEALTH = 100_000;

export const SEARCH_LEGEND: readonly LegendEntry[] = [
  { id: 'frontier', title: 'Waiting to be searched', mark: Mark.Frontier },
  { id: 'visited', title: 'Searched', mark: Mark.Visited },
];

export const BACK_LEGEND: readonly LegendEntry[] = [
  { id: 'frontier-back', title: 'Waiting, from the exit', mark: Mark.FrontierBack },
  { id: 'visited-back', title: 'Searched from the exit', mark: Mark.VisitedBack },
];

export const PATH_LEGEND: readonly LegendEntry[] = [
  { id: 'path', title: 'The present path', mark: Mark.Stack },
  { id: 'ruled-out', title: 'Ruled out', mark: Mark.Erased },
];

/** What all solvers share. Each supplies only `run`. */
export abstract class Solver implements AlgorithmInfo {
  abstract readonly id: string;
  abstract readonly title: string;
  abstract readonly summary: string;
  abstract readonly legend: readonly LegendEntry[];
  /** Whether it weighs hazards and wall prices. The others take walls as walls and ignore hazards. */
  readonly mindsHealth: boolean = false;
  /** Whether it can miss a route that its own rules allow. */
  readonly mayGiveUp: boolean = false;

  /** Undefined when it finds no route. */
  solve(problem: Problem, observers: Observers = {}): Solution | undefined {
    return this.search(problem, observers).solution;
  }

  /** The same work as `solve`, with a count of the cells that it took. */
  search(problem: Problem, observers: Observers): Outcome {
    observers.recorder?.begin(problem.grid, Mark.Plain);
    return this.run(problem, observers);
  }

  /** Solvers race on one clock, so each recorded step must be one cell expanded, walked or filled. */
  protected abstract run(problem: Problem, observers: Observers): Outcome;
}
