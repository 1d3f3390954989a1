import { type Cell, firstDirection, type Grid } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import { Mark } from '#shared/recording/recording';
import { CellQueue } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { GOAL, retrace, SEEN, stepBack, WAY_BACK } from './footprints';
import type { Outcome, Problem } from './solver';

/** In a footprint: the wave began here, so there is no way back. */
const SOURCE = 32;

interface WaveObservers extends Observers {
  readonly visit?: (cell: Cell, steps: number) => void;
}

interface Reach {
  /** The goal at which the wave stopped, or else a cell that is as far as any. */
  readonly last: Cell;
  /** The cells that it reached, with its last front. */
  readonly visited: number;
}

/** Breadth-first search through passages, in one byte a cell. Distances are told as it goes, never stored. */
export class Wave {
  private readonly front = new CellQueue();

  /** It stops at a footprint with `GOAL`, and keeps out of those that are `SEEN`, also by an earlier spreading. */
  constructor(
    private readonly grid: Grid,
    readonly footprints: Uint8Array = new Uint8Array(grid.size),
  ) {}

  spread(sources: readonly Cell[], { recorder, progress, visit }: WaveObservers = {}): Reach {
    const { grid, footprints, front } = this;
    for (const source of sources) {
      if (!(footprints[source] & SOURCE)) front.push(source);
      footprints[source] |= SEEN | SOURCE;
    }
    let cell = sources[0];
    let expanded = 0;
    for (let steps = 0, frontEnd = front.length; !front.isEmpty; ) {
      if (visit && expanded === frontEnd) {
        steps++;
        frontEnd += front.length;
      }
      cell = front.shift();
      if ((++expanded & PROGRESS_MASK) === 0) progress?.(expanded / grid.area);
      visit?.(cell, steps);
      recorder?.mark(cell, Mark.Visited);
      const footprint = footprints[cell];
      if (footprint & GOAL) {
        recorder?.step(cell);
        break;
      }
      // Leaving out the way back spares a test that would mispredict: in a corridor, just one way is left.
      const back = footprint & SOURCE ? 0 : 1 << (footprint & WAY_BACK);
      for (let ways = grid.passages(cell) & ~back; ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        if (footprints[next] & SEEN) continue;
        footprints[next] |= SEEN | grid.back(cell, direction);
        front.push(next);
        recorder?.mark(next, Mark.Frontier);
      }
      recorder?.step(cell);
    }
    return { last: cell, visited: expanded + front.length };
  }

  hasReached(cell: Cell): boolean {
    return (this.footprints[cell] & SEEN) !== 0;
  }

  /** Of a cell that it has reached. */
  stepsToSource(from: Cell): number {
    const { grid, footprints } = this;
    let steps = 0;
    for (let cell = from; !(footprints[cell] & SOURCE); cell = stepBack(grid, footprints, cell)) steps++;
    return steps;
  }

  /** A shortest route from a cell to the nearest source. Undefined if the wave has not reached it. */
  routeToSource(from: Cell): Route | undefined {
    const { grid, footprints } = this;
    if (!this.hasReached(from)) return undefined;
    const steps = this.stepsToSource(from);
    const moves = new Uint8Array(steps);
    for (let step = 0, cell = from; step < steps; cell = stepBack(grid, footprints, cell)) {
      moves[step++] = footprints[cell] & WAY_BACK;
    }
    return new Route(from, moves);
  }
}

/** A shortest route to the nearest goal, through the cells that are not `SEEN` yet. */
export function searchByWave({ grid, from }: Problem, footprints: Uint8Array, observers: Observers): Outcome {
  const { last, visited } = new Wave(grid, footprints).spread([from], observers);
  return { solution: footprints[last] & GOAL ? { route: retrace(grid, footprints, from, last) } : undefined, visited };
}
