import type { Cell, Grid } from '#shared/grid/grid';
import { CellQueue } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { countFloor, firstWalkableCell } from './floor';

/** What a random walk's time depends on. Crossing the maze and returning takes 4 * cells * resistance steps. */
export interface WalkShape {
  readonly cells: number;
  /** The electrical resistance between the far ends, at one ohm per step. For a corridor it is length over width. */
  readonly resistance: number;
}

/** How many steps a generator takes on average in a maze of that shape. */
export type WalkSteps = (shape: WalkShape) => number;

/** A walk splits each random number into steps of this many bits, and skips values that are not a direction. */
export function bitsPerStep({ degree }: Grid): number {
  return 32 - Math.clz32(degree - 1);
}

export function walkShapeOfRectangle(width: number, height: number): WalkShape {
  const across = Math.min(width, height);
  // This sums the same cuts as `CutCounter`: they widen from each corner, and have equal size in between.
  let resistance = Math.abs(width - height) / (2 * across - 1);
  for (let cut = 1; cut < across; cut++) resistance += 1 / cut;
  return { cells: width * height, resistance };
}

/** The walkable cells must form one region. Walls are ignored, so the grid may be partly carved. */
export function walkShapeOf(grid: Grid): WalkShape {
  const cells = countFloor(grid);
  const { width, height } = grid.geometry;
  if (cells === grid.area) return { ...walkShapeOfRectangle(width, height), cells };
  const cuts = new CutCounter(grid);
  const end = cuts.measureFrom(firstWalkableCell(grid));
  return { cells, resistance: cuts.resistanceFrom(cuts.measureFrom(end)) };
}

/** Flags in `marks`. Its low two bits hold the cell's distance modulo 4, which is enough to compare neighbours. */
const REACHED = 4;
const PASSED = 8;
/** How much farther a neighbour is, indexed by the difference of the two distances modulo 4. */
const RISE = [0, 1, 0, -1];

/** Estimates resistance by the Nash-Williams bound: disjoint cuts between the two ends act as resistors in series. */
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

  /** Walks back to the last source, making one cut at each distance. Side branches do not widen a cut. */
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

/** A random walk can run for long without carving, so its steps also count as progress. Progress never decreases. */
export class WalkProgress {
  private draws = 0;
  private steps = 0;
  /** The expected number of steps. It is costly to work out, so that waits until the walk has proved long. */
  private expected: number | undefined;

  constructor(
    private readonly context: Observers & { readonly grid: Grid },
    private readonly walkSteps: WalkSteps,
  ) {}

  /** Counts one random number, and says whether it is time to call `reportWalk`. */
  isDue(): boolean {
    return (++this.draws & PROGRESS_MASK) === 0;
  }

  reportWalk(done: number): void {
    const { grid, progress } = this.context;
    if (!progress) return;
    this.expected ??= this.walkSteps(walkShapeOf(grid));
    this.steps += (PROGRESS_MASK + 1) * Math.floor(32 / bitsPerStep(grid));
    this.carved(done);
  }

  carved(done: number): void {
    this.context.progress?.(1 - (1 - done) / (1 + this.steps / (this.expected ?? 1)));
  }
}
