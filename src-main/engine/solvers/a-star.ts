import { type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import { costsNote } from '#shared/recording/notes';
import { Mark } from '#shared/recording/recording';
import { type Entry, entryOf } from '#shared/recording/trace';
import { WordList } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK, type Structure, type Tracer } from '../recording/observers';
import { GOAL, newSearchFlags, retrace, SEEN } from '../search/flags';
import { type Problem, SEARCH_LEGEND, type SearchResult, Solver } from '../search/solver';

/** A search flag: the cell has been expanded. Until then, the two top bits say which bucket it waits in. */
const CLOSED = 32;
const BUCKET_SHIFT = 6;
/** A step raises f = g + h by 0, 1 or 2, so three buckets used in rotation replace a heap. */
const BUCKETS = 3;
const FIRST_SWEEP = 1024;

export class AStar extends Solver {
  readonly id = 'a-star';
  readonly title = 'A*';
  readonly summary =
    'Searches first where the steps taken plus the distance left are fewest, and finds a shortest route.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, { recorder, progress }: Observers): SearchResult {
    const { grid, from, goals } = problem;
    const flags = newSearchFlags(problem);
    const estimate = grid.distanceToNearest(goals);
    const open = new OpenCells(flags);
    open.offer(from, 0, 0, true);
    const firstTotal = estimate(from);
    recorder?.note('costs', from, costsNote(0, firstTotal));
    const heap = recorder?.tracer && new CellHeapTrace(recorder.tracer, open, firstTotal, estimate);
    let visited = 1;
    for (let cell = open.take(); cell; cell = open.take()) {
      recorder?.mark(cell, Mark.Visited);
      heap?.took(cell);
      if (flags[cell] & GOAL) {
        recorder?.tracer?.ran('exit', cell);
        recorder?.step(cell);
        return { solution: { route: retrace(grid, flags, from, cell) }, visited };
      }
      const here = estimate(cell);
      for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        if (flags[next] & CLOSED) continue;
        const isNew = !(flags[next] & SEEN);
        const left = estimate(next);
        const isBetter = open.offer(next, grid.back(cell, direction), 1 + left - here, isNew);
        // g is not stored for each cell, so it is worked out as f - h.
        if (isBetter) recorder?.note('costs', next, costsNote(firstTotal + open.rise - here + 1, left));
        recorder?.mark(next, Mark.Frontier);
        if (isNew && (++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      }
      heap?.added(cell, visited);
      recorder?.step(cell);
    }
    recorder?.tracer?.ran('done');
    return { solution: undefined, visited };
  }
}

/** The open set. Among cells with equal f the newest comes first, so the search heads straight across a room. */
class OpenCells {
  private readonly buckets = Array.from({ length: BUCKETS }, () => new WordList());
  private readonly sweepAt = new Int32Array(BUCKETS).fill(FIRST_SWEEP);
  private current = 0;
  /** How much the lowest f has grown since the start. */
  rise = 0;

  constructor(private readonly flags: Uint8Array) {}

  /** Queues the cell and returns true if this is the best route to it so far. `detour` is its f minus the lowest f. */
  offer(cell: Cell, back: Direction, detour: number, isNew: boolean): boolean {
    const { flags, current } = this;
    if (!isNew && ((flags[cell] >> BUCKET_SHIFT) + BUCKETS - current) % BUCKETS <= detour) return false;
    const bucket = (current + detour) % BUCKETS;
    flags[cell] = (flags[cell] & GOAL) | SEEN | back | (bucket << BUCKET_SHIFT);
    this.buckets[bucket].push(cell);
    if (this.buckets[bucket].length > this.sweepAt[bucket]) this.sweep(bucket);
    return true;
  }

  /** Closes and returns the most promising cell, or 0 when none is left. */
  take(): Cell {
    for (let tried = 0; tried < BUCKETS; tried++) {
      const bucket = this.buckets[this.current];
      while (bucket.length > 0) {
        const cell = bucket.pop();
        if (this.flags[cell] & CLOSED) continue;
        this.flags[cell] |= CLOSED;
        return cell;
      }
      this.current = (this.current + 1) % BUCKETS;
      this.rise++;
    }
    return 0;
  }

  /** The waiting cells in the order in which they would be taken, each with how much its f is above the start's. */
  *inOrder(): Iterable<readonly [cell: Cell, rise: number]> {
    const { flags } = this;
    for (let detour = 0; detour < BUCKETS; detour++) {
      const bucket = (this.current + detour) % BUCKETS;
      const { items, length } = this.buckets[bucket];
      for (let at = length - 1; at >= 0; at--) {
        const cell = items[at];
        if (!(flags[cell] & CLOSED) && flags[cell] >> BUCKET_SHIFT === bucket) yield [cell, this.rise + detour];
      }
    }
  }

  /** Drops cells that were since reached by a better way. In a large room they would fill the memory. */
  private sweep(index: number): void {
    const bucket = this.buckets[index];
    const { items, length } = bucket;
    bucket.length = 0;
    for (let at = 0; at < length; at++) if (!(this.flags[items[at]] & CLOSED)) bucket.push(items[at]);
    this.sweepAt[index] = FIRST_SWEEP + 2 * bucket.length;
  }
}

/** The open set, with each cell's g and h. */
class CellHeapTrace implements Structure {
  private reached = 1;
  private taken = 0;

  constructor(
    private readonly tracer: Tracer,
    private readonly open: OpenCells,
    private readonly firstTotal: number,
    private readonly estimate: (cell: Cell) => number,
  ) {
    tracer.watch('a-star', this);
    tracer.ran('start');
  }

  get length(): number {
    return this.reached - this.taken;
  }

  took(cell: Cell): void {
    this.taken++;
    this.tracer.ran('take', cell);
  }

  added(cell: Cell, reached: number): void {
    this.reached = reached;
    this.tracer.ran('add', cell);
  }

  *entries(): Iterable<Entry> {
    for (const [cell, rise] of this.open.inOrder()) {
      const left = this.estimate(cell);
      yield entryOf(cell, 0, this.firstTotal + rise - left, left);
    }
  }
}
