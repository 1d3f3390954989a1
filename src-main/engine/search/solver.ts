import { routeDamage } from '#shared/game/rules';
import type { Cell, Grid } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { AlgorithmInfo, LegendEntry } from '#shared/ipc/catalogue';
import type { Conditions, Position } from '#shared/pieces/position';
import { Mark } from '#shared/recording/recording';
import type { Observers } from '../recording/observers';

export interface Problem<Shape extends Grid = Grid> {
  /** Holds only the hazards that still hurt. Solvers never change it. */
  readonly grid: Shape;
  readonly from: Cell;
  /** Reaching any one of these solves the problem. */
  readonly goals: readonly Cell[];
  readonly health: number;
  /** False if walls cannot be passed, as under the Classic rules. */
  readonly wallsPassable: boolean;
  /** Set only if pieces affect the best route. Only solvers with `mindsHealth` take them into account. */
  readonly amongPieces?: { readonly conditions: Conditions; readonly position: Position; readonly goal?: Cell };
}

export interface Solution {
  readonly route: Route;
  /** Set when a search for the best route had to settle for one that is merely survivable. */
  readonly approximate?: boolean;
  /** Set if pieces make the cost differ from the sum of the walls and hazards on the route. */
  readonly toll?: HealthCost;
}

export interface HealthCost {
  readonly damage: number;
  readonly healthLeft: number;
}

export function tollOf({ grid, health }: Problem, { route, toll }: Solution): HealthCost {
  if (toll) return toll;
  const damage = routeDamage(grid, route);
  return { damage, healthLeft: health - damage };
}

export interface SearchResult {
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

/** The base class of all solvers. Each implements only `run`. */
export abstract class Solver implements AlgorithmInfo {
  abstract readonly id: string;
  abstract readonly title: string;
  abstract readonly summary: string;
  abstract readonly legend: readonly LegendEntry[];
  /** Whether it weighs damage from hazards and walls. Other solvers never pass walls, and ignore hazards. */
  readonly mindsHealth: boolean = false;
  /** Whether it can miss a route that its own rules allow. */
  readonly mayGiveUp: boolean = false;

  /** Returns undefined if it finds no route. */
  solve(problem: Problem, observers: Observers = {}): Solution | undefined {
    return this.search(problem, observers).solution;
  }

  /** Like `solve`, but also counts the cells visited. */
  search(problem: Problem, observers: Observers): SearchResult {
    observers.recorder?.begin(problem.grid, Mark.Plain);
    return this.run(problem, observers);
  }

  /** A race compares solvers step by step, so each recorded step must be one cell expanded, walked or filled. */
  protected abstract run(problem: Problem, observers: Observers): SearchResult;
}
