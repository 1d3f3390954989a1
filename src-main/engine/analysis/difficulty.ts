import { type Cell, countDirections, type DirectionSet, firstDirection, type Grid } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { DIFFICULTIES, type Difficulty, type Rating } from '#shared/maze/analysis';
import { clamp } from '#shared/util/numbers';
import { SEEN, stepBack, WAY_BACK } from '../search/flags';
import { Wave } from '../search/wave';

/*
 * The formula is explained in docs/learn.md. It uses only arithmetic that is exact on every machine. Its constants were
 * fitted to the tests' simulated walker, on other seeds and sizes, and overrate how much loops help that walker.
 */

export const BANDS: Readonly<Record<Difficulty, { readonly min: number; readonly max: number }>> = {
  easy: { min: 0, max: 33 },
  medium: { min: 34, max: 66 },
  hard: { min: 67, max: 100 },
};

/** A wrong turn gains this chance of being tried first per cell that it is nearer the exit than the right turn. */
const CHANCE_PER_CELL = 0.23;
/** The expected steps per cell at which the score reaches 100. */
const FULL_EFFORT = 1.5;
const LOOP_WEIGHT = 0.02;

/** All that lies behind a wrong turn: the cells whose shortest way out leads back through it. */
interface Branch {
  readonly cells: number;
  /** The number of passage ends that close a loop. They let a walker move on without turning back. */
  readonly loopEnds: number;
}

/** The steps that a wrong turn is expected to waste. `advantage` counts from -2 to 2 cells. */
function wastedSteps({ cells, loopEnds }: Branch, advantage: number): number {
  const chance = 0.5 + CHANCE_PER_CELL * clamp(advantage, -2, 2);
  return (chance * 2 * cells) / Math.sqrt(1 + LOOP_WEIGHT * loopEnds);
}

export function rate(effort: number, cells: number): Rating {
  const score = Math.min(100, Math.round((100 * effort) / (FULL_EFFORT * cells)));
  return { score, band: DIFFICULTIES.find((band) => score <= BANDS[band].max) ?? 'hard' };
}

export interface SolutionStatistics {
  readonly length: number;
  readonly decisions: number;
  /** The steps that a person is expected to take, wrong turns included. */
  readonly effort: number;
}

/** Returns undefined if no exit can be reached. Pass an unused `flood` to keep working with its result. */
export function traceSolution(
  grid: Grid,
  start: Cell,
  exits: readonly Cell[],
  flood = new Wave(grid),
): SolutionStatistics | undefined {
  flood.spread(exits);
  const route = flood.routeToSource(start);
  return route && new ExitTree(grid, flood.flags).follow(route);
}

/** The tree of shortest routes to an exit, read from the flags of a flood fill that began at the exits. */
class ExitTree {
  constructor(
    private readonly grid: Grid,
    private readonly flags: Uint8Array,
  ) {}

  follow({ from, moves }: Route): SolutionStatistics {
    const { grid } = this;
    const exit = moves.reduce((cell, direction) => grid.neighbour(cell, direction), from);
    let decisions = 0;
    let effort = moves.length;
    for (let cell = from, previous = 0; cell !== exit; previous = cell, cell = this.onward(cell)) {
      if (countDirections(grid.passages(cell)) < (cell === from ? 2 : 3)) continue;
      decisions++;
      const rightGap = this.straightDistance(this.onward(cell), exit);
      for (let ways = this.inward(cell); ways; ways &= ways - 1) {
        const turn = grid.neighbour(cell, firstDirection(ways));
        if (turn !== previous) effort += wastedSteps(this.measure(turn), rightGap - this.straightDistance(turn, exit));
      }
    }
    return { length: moves.length, decisions, effort };
  }

  private onward(cell: Cell): Cell {
    return stepBack(this.grid, this.flags, cell);
  }

  /** The directions of the neighbours whose way out leads through this cell. */
  private inward(cell: Cell): DirectionSet {
    const { grid, flags } = this;
    let ways = 0;
    for (let way = 0; way < grid.degree; way++) {
      ways |= +(flags[grid.neighbour(cell, way)] === (SEEN | grid.back(cell, way))) << way;
    }
    return ways;
  }

  /** Walks the branch depth first. Each cell's flags point to its parent, so no stack is needed. */
  private measure(root: Cell): Branch {
    const { grid, flags } = this;
    let cells = 0;
    let loopEnds = 0;
    for (let cell = root; ; ) {
      let ways = this.inward(cell);
      cells++;
      loopEnds += countDirections(grid.passages(cell) & ~ways) - 1;
      while (!ways) {
        if (cell === root) return { cells, loopEnds };
        const untried = -2 << grid.back(cell, flags[cell] & WAY_BACK);
        cell = this.onward(cell);
        ways = this.inward(cell) & untried;
      }
      cell = grid.neighbour(cell, firstDirection(ways));
    }
  }

  /** The straight-line distance, with the floors stacked one unit apart. */
  private straightDistance(a: Cell, b: Cell): number {
    const { geometry } = this.grid;
    const [floor, otherFloor] = [geometry.floorOf(a), geometry.floorOf(b)];
    const [one, other] = [geometry.centre(a), geometry.centre(b)];
    const across = one.x - geometry.floors[floor].x - (other.x - geometry.floors[otherFloor].x);
    const down = one.y - geometry.floors[floor].y - (other.y - geometry.floors[otherFloor].y);
    return Math.sqrt(across * across + down * down + (floor - otherFloor) * (floor - otherFloor));
  }
}
