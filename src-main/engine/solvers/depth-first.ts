import { firstDirection } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { blankFootprints, GOAL, retrace, SEEN, stepBack } from '../search/footprints';
import { type Outcome, PATH_LEGEND, type Problem, Solver } from '../search/solver';

export class DepthFirst extends Solver {
  readonly id = 'dfs';
  readonly title = 'Depth-first';
  readonly summary = 'Follows one passage as far as it goes and backs up at dead ends; its route can be long.';
  readonly legend = PATH_LEGEND;

  protected run(problem: Problem, { recorder, progress }: Observers): Outcome {
    const { grid, from } = problem;
    const footprints = blankFootprints(problem);
    let cell = from;
    let visited = 1;
    recorder?.mark(from, Mark.Stack);
    // The footprints are the stack: each one points back to the cell before it.
    while (!(footprints[cell] & GOAL)) {
      const unseen = grid.passages(cell) & grid.neighboursWithout(footprints, cell, SEEN);
      if (unseen) {
        const direction = firstDirection(unseen);
        const back = grid.back(cell, direction);
        cell = grid.neighbour(cell, direction);
        footprints[cell] |= SEEN | back;
        recorder?.mark(cell, Mark.Stack);
        if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      } else {
        recorder?.mark(cell, Mark.Erased);
        if (cell === from) return { solution: undefined, visited };
        cell = stepBack(grid, footprints, cell);
      }
      recorder?.step(cell);
    }
    return { solution: { route: retrace(grid, footprints, from, cell) }, visited };
  }
}
