import { type Cell, firstDirection, type Grid } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import { Mark } from '#shared/recording/recording';
import { type Entry, entryOf } from '#shared/recording/trace';
import { CellQueue } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK, type Structure, type Tracer } from '../recording/observers';
import { GOAL, retrace, SEEN, stepBack, WAY_BACK } from './flags';
import type { Problem, SearchResult } from './solver';

/** A search flag: the flood fill began in this cell, so it has no direction back. */
const SOURCE = 32;

interface FloodObservers extends Observers {
  /** Set only where the wave is the whole algorithm, and not a part of another. */
  readonly tracer?: Tracer;
  readonly visit?: (cell: Cell, steps: number) => void;
}

interface FloodResult {
  /** The goal at which the search stopped or, if it met none, one of the farthest cells. */
  readonly last: Cell;
  /** How many cells it reached, including those still queued. */
  readonly visited: number;
}

/** Breadth-first search through passages, in one byte per cell. Distances go to `visit`, and are not stored. */
export class Wave {
  private readonly front = new CellQueue();

  /** It stops at a cell flagged `GOAL`, and skips cells flagged `SEEN`, including those of an earlier `spread`. */
  constructor(
    private readonly grid: Grid,
    readonly flags: Uint8Array = new Uint8Array(grid.size),
  ) {}

  spread(sources: readonly Cell[], { recorder, progress, visit, tracer }: FloodObservers = {}): FloodResult {
    const { grid, flags, front } = this;
    for (const source of sources) {
      if (!(flags[source] & SOURCE)) front.push(source);
      flags[source] |= SEEN | SOURCE;
    }
    const queue = tracer && new QueueTrace(tracer, front);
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
      queue?.took(cell);
      const cellFlags = flags[cell];
      if (cellFlags & GOAL) {
        tracer?.ran('exit', cell);
        recorder?.step(cell);
        break;
      }
      // Skipping the direction back leaves one direction in a corridor, which avoids a hard-to-predict branch.
      const back = cellFlags & SOURCE ? 0 : 1 << (cellFlags & WAY_BACK);
      for (let ways = grid.passages(cell) & ~back; ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        if (flags[next] & SEEN) continue;
        flags[next] |= SEEN | grid.back(cell, direction);
        front.push(next);
        recorder?.mark(next, Mark.Frontier);
      }
      tracer?.ran('add', cell);
      recorder?.step(cell);
    }
    if (!(flags[cell] & GOAL)) tracer?.ran('done');
    return { last: cell, visited: expanded + front.length };
  }

  hasReached(cell: Cell): boolean {
    return (this.flags[cell] & SEEN) !== 0;
  }

  /** The search must have reached the cell. */
  stepsToSource(from: Cell): number {
    const { grid, flags } = this;
    let steps = 0;
    for (let cell = from; !(flags[cell] & SOURCE); cell = stepBack(grid, flags, cell)) steps++;
    return steps;
  }

  /** A shortest route from a cell to the nearest source. Undefined if the search has not reached it. */
  routeToSource(from: Cell): Route | undefined {
    const { grid, flags } = this;
    if (!this.hasReached(from)) return undefined;
    const steps = this.stepsToSource(from);
    const moves = new Uint8Array(steps);
    for (let step = 0, cell = from; step < steps; cell = stepBack(grid, flags, cell)) {
      moves[step++] = flags[cell] & WAY_BACK;
    }
    return new Route(from, moves);
  }
}

/** The queue of a wave, with each cell's steps from the start. */
class QueueTrace implements Structure {
  /** The first `nearer` cells of the queue are `steps` from the start, and the rest are one step farther. */
  private steps = 0;
  private nearer: number;

  constructor(
    private readonly tracer: Tracer,
    private readonly queue: CellQueue,
  ) {
    this.nearer = queue.length;
    tracer.watch('bfs', this);
    tracer.ran('start');
  }

  get length(): number {
    return this.queue.length;
  }

  took(cell: Cell): void {
    if (this.nearer-- === 0) {
      this.steps++;
      this.nearer = this.length;
    }
    this.tracer.ran('take', cell);
  }

  *entries(): Iterable<Entry> {
    for (let at = 0; at < this.length; at++)
      yield entryOf(this.queue.peek(at), 0, this.steps + Number(at >= this.nearer));
  }
}

/** A shortest route to the nearest goal, through the cells that are not flagged `SEEN` yet. */
export function searchBreadthFirst(
  { grid, from }: Problem,
  flags: Uint8Array,
  observers: FloodObservers,
): SearchResult {
  const { last, visited } = new Wave(grid, flags).spread([from], observers);
  return { solution: flags[last] & GOAL ? { route: retrace(grid, flags, from, last) } : undefined, visited };
}

export function shortestRoute(grid: Grid, from: Cell, goals: readonly Cell[]): Route | undefined {
  const wave = new Wave(grid);
  wave.spread(goals);
  return wave.routeToSource(from);
}
