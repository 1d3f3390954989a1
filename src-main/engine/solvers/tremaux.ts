import { firstDirection } from '../../../src-shared/grid/grid';
import { opposite } from '../../../src-shared/grid/square/cardinals';
import { Mark } from '../../../src-shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { arrivalDirection, blankFootprints, GOAL, retrace, SEEN } from '../search/footprints';
import type { Outcome, Problem } from '../search/solver';
import { BaseSolver, PATH_LEGEND } from '../search/solver';

/** A footprint's top four bits are chalk: one for each passage that has been walked. */
const CHALK_SHIFT = 4;

export class Tremaux extends BaseSolver {
  readonly id = 'tremaux';
  readonly title = 'Trémaux';
  readonly summary =
    'Chalks every passage it walks, turns back on meeting its own trail, and walks none more than twice.';
  readonly legend = PATH_LEGEND;

  protected run(problem: Problem, { recorder, progress }: Observers): Outcome {
    const { grid, from } = problem;
    const footprints = blankFootprints(problem);
    let cell = from;
    let visited = 1;
    recorder?.mark(from, Mark.Stack);
    while (!(footprints[cell] & GOAL)) {
      const arrival = arrivalDirection(footprints, cell);
      const unwalked = grid.passages(cell) & ~(footprints[cell] >> CHALK_SHIFT);
      if (unwalked) {
        const direction = unwalked & (1 << arrival) ? arrival : firstDirection(unwalked);
        const next = grid.neighbour(cell, direction);
        footprints[cell] |= 1 << (CHALK_SHIFT + direction);
        footprints[next] |= 1 << (CHALK_SHIFT + opposite(direction));
        if (footprints[next] & SEEN) {
          // Unlike a depth-first search it cannot look ahead: it walks there, sees chalk, and walks back.
          recorder?.step(next);
        } else {
          cell = next;
          footprints[cell] |= SEEN | direction;
          recorder?.mark(cell, Mark.Stack);
          if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
        }
      } else {
        recorder?.mark(cell, Mark.Erased);
        if (cell === from) return { solution: undefined, visited };
        cell -= grid.offsets[arrival];
      }
      recorder?.step(cell);
    }
    // The passages that were walked only once.
    return { solution: { route: retrace(grid, footprints, from, cell) }, visited };
  }
}
