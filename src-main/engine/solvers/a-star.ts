import { type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import { costsNote } from '#shared/recording/notes';
import { Mark } from '#shared/recording/recording';
import { type Entry, entryOf } from '#shared/recording/trace';
import { WordList } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK, type Structure } from '../recording/observers';
import { GOAL, newSearchFlags, retrace, SEEN } from '../search/footprints';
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
    const tracer = recorder?.tracer;
    tracer?.watch(this.id, open.asHeap(firstTotal, estimate));
    tracer?.ran('start');
    let visited = 1;
    for (let cell = open.take(); cell; cell = open.take()) {
      recorder?.mark(cell, Mark.Visited);
      tracer?.ran('take', cell);
      if (flags[cell] & GOAL) {
        tracer?.ran('exit', cell);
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
      tracer?.ran('add', cell);
      recorder?.step(cell);
    }
    tracer?.ran('done');
    return { solution: undefined, visited };
  }
}

/** The open set. Among cells with equal f the newest comes first, so the search heads straight across a room. */
class OpenCells {
  private readonly buckets = Array.from({ length: BUCKETS }, () => new WordList());
  private readonly sweepAt = new Int32Array(BUCKETS).fill(FIRST_SWEEP);
  private current = 0;
  private length = 0;
  /** How much the lowest f has grown since the start. */
  rise = 0;

  constructor(private readonly flags: Uint8Array) {}

  /** Queues the cell and returns true if this is the best route to it so far. `detour` is its f minus the lowest f. */
  offer(cell: Cell, back: Direction, detour: number, isNew: boolean): boolean {
    const { flags, current } = this;
    if (!isNew && ((flags[cell] >> BUCKET_SHIFT) + BUCKETS - current) % BUCKETS <= detour) return false;
    this.length += Number(isNew);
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
        this.length--;
        return cell;
      }
      this.current = (this.current + 1) % BUCKETS;
      this.rise++;
    }
    return 0;
  }

  /** The waiting cells with their g and h. `firstTotal` is the f of the start. */
  asHeap(firstTotal: number, estimate: (cell: Cell) => number): Structure {
    const open = this;
    return {
      get length() {
        return open.length;
      },
      *entries(): Iterable<Entry> {
        for (let detour = 0; detour < BUCKETS; detour++) {
          const bucket = (open.current + detour) % BUCKETS;
          const { items, length } = open.buckets[bucket];
          for (let at = length - 1; at >= 0; at--) {
            const cell = items[at];
            if (open.flags[cell] & CLOSED || open.flags[cell] >> BUCKET_SHIFT !== bucket) continue;
            yield entryOf(cell, 0, firstTotal + open.rise + detour - estimate(cell), estimate(cell));
          }
        }
      },
    };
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
