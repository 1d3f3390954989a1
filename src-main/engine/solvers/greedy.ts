import { type Cell, firstDirection } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { GOAL, newSearchFlags, retrace, SEEN } from '../search/flags';
import { type Problem, SEARCH_LEGEND, type SearchResult, Solver } from '../search/solver';

const LONG_BUCKET = 512;

export class Greedy extends Solver {
  readonly id = 'greedy';
  readonly title = 'Greedy best-first';
  readonly summary = 'Always goes on from the cell that looks nearest to an exit, however long the way there was.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, { recorder, progress }: Observers): SearchResult {
    const { grid, from, goals } = problem;
    const flags = newSearchFlags(problem);
    const waiting = new NearestFirst(grid.distanceToNearest(goals));
    waiting.add(from);
    let visited = 1;
    while (waiting.size > 0) {
      const cell = waiting.take();
      recorder?.mark(cell, Mark.Visited);
      if (flags[cell] & GOAL) {
        recorder?.step(cell);
        return { solution: { route: retrace(grid, flags, from, cell) }, visited };
      }
      for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        if (flags[next] & SEEN) continue;
        flags[next] |= SEEN | grid.back(cell, direction);
        waiting.add(next);
        recorder?.mark(next, Mark.Frontier);
        if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      }
      recorder?.step(cell);
    }
    return { solution: undefined, visited };
  }
}

/** A priority queue with one bucket per estimate. Estimates are small whole numbers, so no heap is needed. */
class NearestFirst {
  size = 0;
  private readonly buckets: WordList[] = [];
  private nearest = 0;

  constructor(private readonly distanceLeft: (cell: Cell) => number) {}

  add(cell: Cell): void {
    const estimate = this.distanceLeft(cell);
    while (this.buckets.length <= estimate) this.buckets.push(new WordList());
    this.buckets[estimate].push(cell);
    if (this.size++ === 0 || estimate < this.nearest) this.nearest = estimate;
  }

  take(): Cell {
    while (this.buckets[this.nearest].length === 0) this.nearest++;
    this.size--;
    const bucket = this.buckets[this.nearest];
    const cell = bucket.pop();
    // In a large room every bucket grows long at some point. Freeing empty ones keeps the memory small.
    if (bucket.length === 0 && bucket.items.length > LONG_BUCKET) this.buckets[this.nearest] = new WordList();
    return cell;
  }
}
