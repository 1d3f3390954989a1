import { type Cell, type Direction, firstDirection } from '#shared/grid/grid';
import { costsNote } from '#shared/recording/notes';
import { Mark } from '#shared/recording/recording';
import { WordList } from '#shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { blankFootprints, GOAL, retrace, SEEN } from '../search/footprints';
import { type Outcome, type Problem, SEARCH_LEGEND, Solver } from '../search/solver';

/** In a footprint: the cell has been expanded. Until then, the two top bits say which pile it waits in. */
const CLOSED = 32;
const PILE_SHIFT = 6;
/** A step adds 0, 1 or 2 to the steps taken plus the estimate, so three piles in turn replace a heap. */
const PILES = 3;
const FIRST_SWEEP = 1024;

export class AStar extends Solver {
  readonly id = 'a-star';
  readonly title = 'A*';
  readonly summary =
    'Searches first where the steps taken plus the distance left are fewest, and finds a shortest route.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, { recorder, progress }: Observers): Outcome {
    const { grid, from, goals } = problem;
    const footprints = blankFootprints(problem);
    const estimate = grid.distanceToNearest(goals);
    const open = new OpenCells(footprints);
    open.offer(from, 0, 0, true);
    const firstTotal = estimate(from);
    recorder?.note('costs', from, costsNote(0, firstTotal));
    let visited = 1;
    for (let cell = open.take(); cell; cell = open.take()) {
      recorder?.mark(cell, Mark.Visited);
      if (footprints[cell] & GOAL) {
        recorder?.step(cell);
        return { solution: { route: retrace(grid, footprints, from, cell) }, visited };
      }
      const here = estimate(cell);
      for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = grid.neighbour(cell, direction);
        if (footprints[next] & CLOSED) continue;
        const isNew = !(footprints[next] & SEEN);
        const left = estimate(next);
        const isBetter = open.offer(next, grid.back(cell, direction), 1 + left - here, isNew);
        // No cell keeps its steps from the start: they are the total less the estimate.
        if (isBetter) recorder?.note('costs', next, costsNote(firstTotal + open.rise - here + 1, left));
        recorder?.mark(next, Mark.Frontier);
        if (isNew && (++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      }
      recorder?.step(cell);
    }
    return { solution: undefined, visited };
  }
}

/** The cells that wait. Among equals the newest comes first, which heads straight across a room. */
class OpenCells {
  private readonly piles = Array.from({ length: PILES }, () => new WordList());
  private readonly sweepAt = new Int32Array(PILES).fill(FIRST_SWEEP);
  private current = 0;
  /** How much the lowest total has grown since the start. */
  rise = 0;

  constructor(private readonly footprints: Uint8Array) {}

  /** Keeps this way to the cell if it is the best yet, and says so. `detour` is what it adds to the lowest total. */
  offer(cell: Cell, back: Direction, detour: number, isNew: boolean): boolean {
    const { footprints, current } = this;
    if (!isNew && ((footprints[cell] >> PILE_SHIFT) + PILES - current) % PILES <= detour) return false;
    const pile = (current + detour) % PILES;
    footprints[cell] = (footprints[cell] & GOAL) | SEEN | back | (pile << PILE_SHIFT);
    this.piles[pile].push(cell);
    if (this.piles[pile].length > this.sweepAt[pile]) this.sweep(pile);
    return true;
  }

  /** Closes and returns the most promising cell, or 0 when none is left. */
  take(): Cell {
    for (let tried = 0; tried < PILES; tried++) {
      const pile = this.piles[this.current];
      while (pile.length > 0) {
        const cell = pile.pop();
        if (this.footprints[cell] & CLOSED) continue;
        this.footprints[cell] |= CLOSED;
        return cell;
      }
      this.current = (this.current + 1) % PILES;
      this.rise++;
    }
    return 0;
  }

  /** Drops cells that were since reached by a better way. In a large room they would fill the memory. */
  private sweep(index: number): void {
    const pile = this.piles[index];
    const { items, length } = pile;
    pile.length = 0;
    for (let at = 0; at < length; at++) if (!(this.footprints[items[at]] & CLOSED)) pile.push(items[at]);
    this.sweepAt[index] = FIRST_SWEEP + 2 * pile.length;
  }
}
