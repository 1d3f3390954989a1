import { type Step, startOf, stepsAlong } from '#shared/game/step';
import { type Cell, directionsOf } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import type { PuzzleTest } from '#shared/ipc/editing';
import type { Conditions, MazeLayout } from '#shared/pieces/position';
import { type Proof, type SearchOptions, StateSearch } from '../search/state-search';

const MOST_HEALTH_LEFT = 10;
const MOST_WAYS = 8;
const WALL_FREE_FACTOR = 1.25;

/** Works out a maze's par, and whether the maze is a puzzle. Each search throws past `maxStates`. */
export class Appraisal {
  readonly proof: Proof;

  constructor(
    readonly maze: MazeLayout,
    private readonly maxStates?: number,
  ) {
    this.proof = this.search().solve();
  }

  /** The fewest moves that win, or infinity if the maze cannot be won. */
  get par(): number {
    return lengthOf(this.proof.route);
  }

  /** The steps of the best route. */
  get steps(): Step[] {
    return stepsAlong(this.conditions, startOf(this.maze), this.proof.route?.moves ?? []);
  }

  passes(test: PuzzleTest): boolean {
    switch (test) {
      case 'winnable':
        return this.proof.route !== undefined;
      case 'noDash':
        return !this.dashLengths(this.maze.start, this.maze.pieces.keys).includes(this.par);
      case 'tight':
        return this.proof.healthLeft <= MOST_HEALTH_LEFT;
      case 'needsWalls':
        return lengthOf(this.search({ wallsPassable: false }).solve().route) >= WALL_FREE_FACTOR * this.par;
      case 'fewWays':
        return this.search().countWays(this.par) <= MOST_WAYS;
    }
  }

  /** The route lengths of going through walls to the nearest key each time, then the exit. Each tie adds a length. */
  private dashLengths(from: Cell, keys: readonly Cell[]): number[] {
    const steps = this.stepsThroughWalls(from);
    const goals = keys.length > 0 ? keys : this.maze.exits;
    const nearest = Math.min(...goals.map((goal) => steps.get(goal) ?? Number.POSITIVE_INFINITY));
    if (keys.length === 0) return [nearest];
    const without = (key: Cell): Cell[] => keys.filter((other) => other !== key);
    const nearestKeys = keys.filter((key) => steps.get(key) === nearest);
    return nearestKeys.flatMap((key) => this.dashLengths(key, without(key))).map((rest) => nearest + rest);
  }

  /** The steps to each cell, ignoring walls. Solid cells, crossings and stairs can make it exceed `grid.distance`. */
  private stepsThroughWalls(from: Cell): Map<Cell, number> {
    const { grid } = this.maze;
    const steps = new Map([[from, 0]]);
    for (const [cell, far] of steps) {
      for (const way of directionsOf(grid)) {
        const next = grid.neighbour(cell, way);
        if (!grid.isSolid(next) && !steps.has(next)) steps.set(next, far + 1);
      }
    }
    return steps;
  }

  private get conditions(): Conditions {
    return { maze: this.maze, rules: 'adventure', monsters: true };
  }

  private search(options: SearchOptions = {}): StateSearch {
    return new StateSearch(this.conditions, startOf(this.maze), { maxStates: this.maxStates, ...options });
  }
}

function lengthOf(route: Route | undefined): number {
  return route?.steps ?? Number.POSITIVE_INFINITY;
}
