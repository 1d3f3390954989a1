import { type Cell, firstDirection } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { blankFootprints, GOAL, retrace, SEEN } from '../search/footprints';
import { type Outcome, type Problem, SEARCH_LEGEND, Solver } from '../search/solver';

const LONG_PILE = 512;

export class Greedy extends Solver {
  readonly id = 'greedy';
  readonly title = 'Greedy best-first';
  readonly summary = 'Always goes on from the cell that looks nearest to an exit, however long the way there was.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, { recorder, progress }: Observers): Outcome {
    const { grid, from, goals } = problem;
    const footprints = blankFootprints(problem);
    const waiting = new NearestFirst(grid.distanceToNearest(goals));
    waiting.add(from);
    let visited = 1;
    while (waiting.size > 0) {
      const cell = waiting.take();
      recorder?.mark(cell, Mark.Visited);
      if (footprints[cell] & GOAL) {
        recorder?.step(cell);
        return { solution: { route: retrace(grid, footprints, from, cell) }, visited };
      }
      for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        if (footprints[next] & SEEN) continue;
        footprints[next] |= SEEN | grid.back(cell, direction);
        waiting.add(next);
        recorder?.mark(next, Mark.Frontier);
        if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      }
      recorder?.step(cell);
    }
    return { solution: undefined, visited };
  }
}

/** One pile of cells for each estimate. Estimates are small whole numbers, so no heap is needed. */
class NearestFirst {
  size = 0;
  private readonly piles: WordList[] = [];
  private nearest = 0;

  constructor(private readonly distanceLeft: (cell: Cell) => number) {}

  add(cell: Cell): void {
    const estimate = this.distanceLeft(cell);
    while (this.piles.length <= estimate) this.piles.push(new WordList());
    this.piles[estimate].push(cell);
    if (this.size++ === 0 || estimate < this.nearest) this.nearest = estimate;
  }

  take(): Cell {
    while (this.piles[this.nearest].length === 0) this.nearest++;
    this.size--;
    const pile = this.piles[this.nearest];
    const cell = pile.pop();
    // In a large room every pile is long at some time. Kept at that size, they would outweigh the maze.
    if (pile.length === 0 && pile.items.length > LONG_PILE) this.piles[this.nearest] = new WordList();
    return cell;
  }
}
