import { firstDirection } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { StackTrace } from '../recording/stack-trace';
import { GOAL, newSearchFlags, retrace, SEEN, stepBack } from '../search/flags';
import { PATH_LEGEND, type Problem, type SearchResult, Solver } from '../search/solver';

export class DepthFirst extends Solver {
  readonly id = 'dfs';
  readonly title = 'Depth-first';
  readonly summary = 'Follows one passage as far as it goes and backs up at dead ends; its route can be long.';
  readonly legend = PATH_LEGEND;

  protected run(problem: Problem, { recorder, progress }: Observers): SearchResult {
    const { grid, from } = problem;
    const flags = newSearchFlags(problem);
    let cell = from;
    let visited = 1;
    recorder?.mark(from, Mark.Stack);
    const stack = recorder?.tracer && new StackTrace(recorder.tracer, this.id, from, stepBack.bind(null, grid, flags));
    // No stack is needed, because each cell's flags point back to the cell before it.
    while (!(flags[cell] & GOAL)) {
      const unseen = grid.passages(cell) & grid.neighboursWithout(flags, cell, SEEN);
      if (unseen) {
        const direction = firstDirection(unseen);
        const back = grid.back(cell, direction);
        cell = grid.neighbour(cell, direction);
        flags[cell] |= SEEN | back;
        recorder?.mark(cell, Mark.Stack);
        stack?.pushed(cell);
        if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      } else {
        recorder?.mark(cell, Mark.Erased);
        stack?.popped();
        if (cell === from) return { solution: undefined, visited };
        cell = stepBack(grid, flags, cell);
      }
      recorder?.step(cell);
    }
    recorder?.tracer?.ran('exit', cell);
    return { solution: { route: retrace(grid, flags, from, cell) }, visited };
  }
}
