import type { Cell, Grid } from '#shared/grid/grid';
import { CellQueue } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { countFloor, firstFloorCell } from './floor';

/** What the time of a random walk depends on. Across the floor and back it takes 4 * cells * resistance steps. */
export interface Spread {
  readonly cells: number;
  /** Between the floor's far ends, if every step were one ohm: a corridor's length over its width. */
  readonly resistance: number;
}

/** How many steps a generator takes on such a floor, on average. */
export type WalkSteps = (spread: Spread) => number;

/** A walk cuts each draw into steps of this many bits, and stays put where they name no direction. */
export function bitsPerStep({ degree }: Grid): number {
  return 32 - Math.clz32(degree - 1);
}

export function spreadOfRectangle(width: number, height: number): Spread {
  const across = Math.min(width, height);
  // The cuts of `CutCounter`: they widen from each corner, and between the corners they are all alike.
  let resistance = Math.abs(width - height) / (2 * across - 1);
  for (let cut = 1; cut < across; cut++) resistance += 1 / cut;
  return { cells: width * height, resistance };
}

/** Of a floor in one piece. Only solid cells count, so it may be half carved. */
export function spreadOf(grid: Grid): Spread {
  const cells = countFloor(grid);
  const { width, height } = grid.geometry;
  if (cells === grid.area) return { ...spreadOfRectangle(width, height), cells };
  const cuts = new CutCounter(grid);
  const end = cuts.measureFrom(firstFloorCell(grid));
  return { cells, resistance: cuts.resistanceFrom(cuts.measureFrom(end)) };
}

/** In `marks`, beside the low two bits of the cell's distance, which are enough to compare it with a neighbour. */
const REACHED = 4;
const PASSED = 8;
/** By the difference of those two bits: how much farther the neighbour is. */
const RISE = [0, 1, 0, -1];

/** Nash-Williams's bound: cuts that share no step and each part the two ends are resistors in series. */
class CutCounter {
  private readonly marks: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.marks = new Uint8Array(grid.size);
  }

  /** Marks every cell with its distance from `source`, and returns the farthest. */
  measureFrom(source: Cell): Cell {
    const { grid, marks } = this;
    const front = new CellQueue();
    marks.fill(0)[source] = REACHED;
    front.push(source);
    let cell = source;
    while (!front.isEmpty) {
      cell = front.shift();
      for (let direction = 0; direction < grid.degree; direction++) {
        const next = grid.neighbour(cell, direction);
        if (marks[next] || grid.isSolid(next)) continue;
        marks[next] = REACHED | ((marks[cell] + 1) & 3);
        front.push(next);
      }
    }
    return cell;
  }

  /** Goes back to the last source, with a cut at each distance. Side branches do not widen a cut. */
  resistanceFrom(end: Cell): number {
    const { grid, marks } = this;
    // Pairs of a cell and how much farther it is than the cut.
    let behind = new CellQueue();
    let ahead = new CellQueue();
    const enter = (queue: CellQueue, cell: Cell, height: number): void => {
      if (marks[cell] & PASSED) return;
      marks[cell] |= PASSED;
      queue.push(cell);
      queue.push(height);
    };
    enter(behind, end, 0);
    for (let resistance = 0; ; [behind, ahead] = [ahead, behind]) {
      let cut = 0;
      while (!behind.isEmpty) {
        const cell = behind.shift();
        const height = behind.shift();
        for (let direction = 0; direction < grid.degree; direction++) {
          const next = grid.neighbour(cell, direction);
          if (!marks[next]) continue;
          const nextHeight = height + RISE[(marks[next] - marks[cell]) & 3];
          if (nextHeight < 0) cut++;
          enter(nextHeight < 0 ? ahead : behind, next, Math.max(0, nextHeight));
        }
      }
      if (cut === 0) return resistance;
      resistance += 1 / cut;
    }
  }
}

/** A random walk can wander for long without carving, so its steps count as progress too. It never goes back. */
export class WalkProgress {
  private draws = 0;
  private steps = 0;
  /** Measured only once the walk has proved long. */
  private expected: number | undefined;

  constructor(
    private readonly site: Observers & { readonly grid: Grid },
    private readonly walkSteps: WalkSteps,
  ) {}

  /** Counts a draw, and says whether it is time to call `wandered`. */
  isDue(): boolean {
    return (++this.draws & PROGRESS_MASK) === 0;
  }

  wandered(done: number): void {
    const { grid, progress } = this.site;
    if (!progress) return;
    this.expected ??= this.walkSteps(spreadOf(grid));
    this.steps += (PROGRESS_MASK + 1) * Math.floor(32 / bitsPerStep(grid));
    this.carved(done);
  }

  carved(done: number): void {
    this.site.progress?.(1 - (1 - done) / (1 + this.steps / (this.expected ?? 1)));
  }
}
