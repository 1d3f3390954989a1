import type { Cell } from '../../../src-shared/grid/grid';
import { type Direction, firstDirection } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { Mark } from '../../../src-shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { arrivalDirection, blankFootprints, GOAL, retrace, SEEN } from '../search/footprints';
import type { Outcome, Problem } from '../search/solver';
import { BaseSolver, PATH_LEGEND } from '../search/solver';

export class DepthFirst extends BaseSolver {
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
      const direction = firstUnseen(grid, footprints, cell);
      if (direction !== undefined) {
        cell = grid.neighbour(cell, direction);
        footprints[cell] |= SEEN | direction;
        recorder?.mark(cell, Mark.Stack);
        if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      } else {
        recorder?.mark(cell, Mark.Erased);
        if (cell === from) return { solution: undefined, visited };
        cell -= grid.offsets[arrivalDirection(footprints, cell)];
      }
      recorder?.step(cell);
    }
    return { solution: { route: retrace(grid, footprints, from, cell) }, visited };
  }
}

function firstUnseen(grid: SquareGrid, footprints: Uint8Array, cell: Cell): Direction | undefined {
  for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
    const direction = firstDirection(ways);
    if (!(footprints[grid.neighbour(cell, direction)] & SEEN)) return direction;
  }
  return undefined;
}
