import { firstDirection } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { GOAL, retrace, stepBack, WAY_BACK } from '../search/flags';
import { PATH_LEGEND, type Problem, type SearchResult, Solver } from '../search/solver';

/** The flags above `GOAL` are the chalk marks: one bit for each passage that has been walked. */
const CHALK_SHIFT = 4;

export class Tremaux extends Solver {
  readonly id = 'tremaux';
  readonly title = 'Trémaux';
  readonly summary =
    'Chalks every passage it walks, turns back on meeting its own trail, and walks none more than twice.';
  readonly legend = PATH_LEGEND;

  protected run({ grid, from, goals }: Problem, { recorder, progress }: Observers): SearchResult {
    const flags = CHALK_SHIFT + grid.degree <= 8 ? new Uint8Array(grid.size) : new Uint16Array(grid.size);
    for (const goal of goals) flags[goal] = GOAL;
    let cell = from;
    let visited = 1;
    recorder?.mark(from, Mark.Stack);
    while (!(flags[cell] & GOAL)) {
      const unwalked = grid.passages(cell) & ~(flags[cell] >> CHALK_SHIFT);
      if (unwalked) {
        const ahead = cell === from ? 0 : 1 << grid.back(cell, flags[cell] & WAY_BACK);
        const direction = firstDirection(unwalked & ahead || unwalked);
        const next = grid.neighbour(cell, direction);
        const back = grid.back(cell, direction);
        const isChalked = flags[next] >> CHALK_SHIFT !== 0;
        flags[cell] |= 1 << (CHALK_SHIFT + direction);
        flags[next] |= 1 << (CHALK_SHIFT + back);
        if (isChalked) {
          // Unlike a depth-first search it cannot look ahead: it walks there, sees chalk, and walks back.
          recorder?.step(next);
        } else {
          cell = next;
          flags[cell] |= back;
          recorder?.mark(cell, Mark.Stack);
          if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
        }
      } else {
        recorder?.mark(cell, Mark.Erased);
        if (cell === from) return { solution: undefined, visited };
        cell = stepBack(grid, flags, cell);
      }
      recorder?.step(cell);
    }
    // The route consists of the passages that were walked only once.
    return { solution: { route: retrace(grid, flags, from, cell) }, visited };
  }
}
