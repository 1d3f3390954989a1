import { type Cell, countDirections, type DirectionSet, firstDirection, type Grid } from '#shared/grid/grid';
import type { Route } from '#shared/grid/route';
import { DIFFICULTIES, type Difficulty, type Rating } from '#shared/maze/analysis';
import { clamp } from '#shared/util/numbers';
import { SEEN, stepBack, WAY_BACK } from '../search/footprints';
import { Wave } from '../search/wave';

/* The formula is explained in docs/making.md. It uses only arithmetic that is exact on every machine. */

export const BANDS: Readonly<Record<Difficulty, { readonly min: number; readonly max: number }>> = {
  easy: { min: 0, max: 33 },
  medium: { min: 34, max: 66 },
  hard: { min: 67, max: 100 },
};

/** How much likelier a wrong turn is tried first, for each cell by which it ends nearer to the exit than the right one. */
const LURE = 0.23;
/** Steps per cell that score 100. */
const FULL_EFFORT = 1.5;
const LEAK_WEIGHT = 0.02;

/** All that lies behind a wrong turn: the cells whose shortest way out leads back through it. */
interface Branch {
  readonly cells: number;
  /** Ends of passages that are on no shortest way out. They let a walker move on without turning back. */
  readonly leaks: number;
}

/** The steps that a wrong turn is expected to waste. `advantage` counts from -2 to 2 cells. */
function wastedSteps({ cells, leaks }: Branch, advantage: number): number {
  const chance = 0.5 + LURE * clamp(advantage, -2, 2);
  return (chance * 2 * cells) / Math.sqrt(1 + LEAK_WEIGHT * leaks);
}

export function rate(effort: number, cells: number): Rating {
  const score = Math.min(100, Math.round((100 * effort) / (FULL_EFFORT * cells)));
  return { score, band: DIFFICULTIES.find((band) => score <= BANDS[band].max) ?? 'hard' };
}

export interface SolutionFigures {
  readonly length: number;
  readonly decisions: number;
  /** The steps that a person is expected to take, wrong turns included. */
  readonly effort: number;
}

/** Undefined if no exit can be reached. A fresh `wave` may be passed in, to go on using it afterwards. */
export function traceSolution(
  grid: Grid,
  start: Cell,
  exits: readonly Cell[],
  wave = new Wave(grid),
): SolutionFigures | undefined {
  wave.spread(exits);
  const route = wave.routeToSource(start);
  return route && new WaysOut(grid, wave.footprints).follow(route);
}

/** The tree of shortest ways out, as a wave from the exits leaves it. */
class WaysOut {
  constructor(
    private readonly grid: Grid,
    private readonly footprints: Uint8Array,
  ) {}

  follow({ from, moves }: Route): SolutionFigures {
    const { grid } = this;
    const exit = moves.reduce((cell, direction) => grid.neighbour(cell, direction), from);
    let decisions = 0;
    let effort = moves.length;
    for (let cell = from, previous = 0; cell !== exit; previous = cell, cell = this.onward(cell)) {
      if (countDirections(grid.passages(cell)) < (cell === from ? 2 : 3)) continue;
      decisions++;
      const rightGap = this.beeline(this.onward(cell), exit);
      for (let ways = this.inward(cell); ways; ways &= ways - 1) {
        const turn = grid.neighbour(cell, firstDirection(ways));
        if (turn !== previous) effort += wastedSteps(this.measure(turn), rightGap - this.beeline(turn, exit));
      }
    }
    return { length: moves.length, decisions, effort };
  }

  private onward(cell: Cell): Cell {
    return stepBack(this.grid, this.footprints, cell);
  }

  /** The directions of the neighbours whose way out leads through this cell. */
  private inward(cell: Cell): DirectionSet {
    const { grid, footprints } = this;
    let ways = 0;
    for (let way = 0; way < grid.degree; way++) {
      ways |= +(footprints[grid.neighbour(cell, way)] === (SEEN | grid.back(cell, way))) << way;
    }
    return ways;
  }

  /** Walks the branch depth first. The footprints lead back, so it needs no stack. */
  private measure(root: Cell): Branch {
    const { grid, footprints } = this;
    let cells = 0;
    let leaks = 0;
    for (let cell = root; ; ) {
      let ways = this.inward(cell);
      cells++;
      leaks += countDirections(grid.passages(cell) & ~ways) - 1;
      while (!ways) {
        if (cell === root) return { cells, leaks };
        const untried = -2 << grid.back(cell, footprints[cell] & WAY_BACK);
        cell = this.onward(cell);
        ways = this.inward(cell) & untried;
      }
      cell = grid.neighbour(cell, firstDirection(ways));
    }
  }

  /** Floors lie one above the other. */
  private beeline(a: Cell, b: Cell): number {
    const { geometry } = this.grid;
    const [floor, otherFloor] = [geometry.floorOf(a), geometry.floorOf(b)];
    const [one, other] = [geometry.centre(a), geometry.centre(b)];
    const across = one.x - geometry.floors[floor].x - (other.x - geometry.floors[otherFloor].x);
    const down = one.y - geometry.floors[floor].y - (other.y - geometry.floors[otherFloor].y);
    return Math.sqrt(across * across + down * down + (floor - otherFloor) * (floor - otherFloor));
  }
}
