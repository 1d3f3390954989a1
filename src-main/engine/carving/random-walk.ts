import type { Cell } from '../../../src-shared/grid/grid';
import { SOLID, type SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { CellQueue } from '../../../src-shared/util/lists';
import { PROGRESS_MASK } from '../recording/observers';
import { countFloor, firstFloorCell } from './floor';
import type { Site, WalkSteps } from './generator';

/** What the time of a random walk depends on. Across the floor and back it takes 4 * cells * resistance steps. */
export interface Spread {
  readonly cells: number;
  /** Between the floor's far ends, if every step were one ohm: a corridor's length over its width. */
  readonly resistance: number;
}

export function spreadOfRectangle(width: number, height: number): Spread {
  const across = Math.min(width, height);
  // The cuts of `Survey`: they widen from each corner, and between the corners they are all alike.
  let resistance = Math.abs(width - height) / (2 * across - 1);
  for (let cut = 1; cut < across; cut++) resistance += 1 / cut;
  return { cells: width * height, resistance };
}

/** Of a floor in one piece. Only solid cells count, so it may be half carved. */
export function spreadOf(grid: SquareGrid): Spread {
  const cells = countFloor(grid);
  if (cells === grid.area) return spreadOfRectangle(grid.width, grid.height);
  const survey = new Survey(grid);
  const end = survey.flood(firstFloorCell(grid));
  return { cells, resistance: survey.resistanceFrom(survey.flood(end)) };
}

/** In `marks`, beside the low two bits of the cell's distance, which are enough to compare it with a neighbour. */
const REACHED = 4;
const PASSED = 8;

/** Nash-Williams's bound: cuts that share no step and each part the two ends are resistors in series. */
class Survey {
  private readonly marks: Uint8Array;

  constructor(private readonly grid: SquareGrid) {
    this.marks = new Uint8Array(grid.cells.length);
  }

  /** Marks every cell with its distance from `source`, and returns the farthest. */
  flood(source: Cell): Cell {
    const { marks } = this;
    const { cells, offsets } = this.grid;
    const front = new CellQueue();
    marks.fill(0)[source] = REACHED;
    front.push(source);
    let cell = source;
    while (!front.isEmpty) {
      cell = front.shift();
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction];
        if (marks[next] || cells[next] & SOLID) continue;
        marks[next] = REACHED | ((marks[cell] + 1) & 3);
        front.push(next);
      }
    }
    return cell;
  }

  /** Goes back to the last flood's source, with a cut at each distance. Side branches do not widen a cut. */
  resistanceFrom(end: Cell): number {
    const { marks } = this;
    const { offsets } = this.grid;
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
        for (let direction = 0; direction < 4; direction++) {
          const next = cell + offsets[direction];
          if (!marks[next]) continue;
          const nextHeight = ((marks[next] - marks[cell]) & 3) === 1 ? height + 1 : height - 1;
          if (nextHeight < 0) cut++;
          enter(nextHeight < 0 ? ahead : behind, next, Math.max(0, nextHeight));
        }
      }
      if (cut === 0) return resistance;
      resistance += 1 / cut;
    }
  }
}

/** A walker takes sixteen steps with each draw. */
const STEPS_PER_STRETCH = 16 * (PROGRESS_MASK + 1);

/** A random walk can wander for long without carving, so its steps count as progress too. It never goes back. */
export class WalkProgress {
  private steps = 0;
  /** Measured only once the walk has proved long. */
  private expected: number | undefined;

  constructor(
    private readonly site: Site,
    private readonly walkSteps: WalkSteps,
  ) {}

  /** Call it each time that the count of draws passes `PROGRESS_MASK`. */
  wandered(done: number): void {
    if (!this.site.progress) return;
    this.expected ??= this.walkSteps(spreadOf(this.site.grid));
    this.steps += STEPS_PER_STRETCH;
    this.carved(done);
  }

  carved(done: number): void {
    this.site.progress?.(1 - (1 - done) / (1 + this.steps / (this.expected ?? 1)));
  }
}
