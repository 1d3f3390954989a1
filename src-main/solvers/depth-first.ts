import { type Direction, firstDirection } from '../../src-shared/maze/direction';
import type { Cell, Grid } from '../../src-shared/maze/grid';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { arrivalDirection, blankFootprints, GOAL, retrace, SEEN } from './footprints';
import type { Problem, Solution, Solver } from './solver';

export class DepthFirst implements Solver {
  readonly id = 'dfs';
  readonly title = 'Depth-first';
  readonly summary = 'Follows one passage as far as it goes and backs up at dead ends; its route can be long.';
  readonly mindsHealth = false;

  solve(problem: Problem, { progress }: Observers = {}): Solution | undefined {
    const { grid, from } = problem;
    const footprints = blankFootprints(problem);
    let cell = from;
    // The footprints are the stack: each one points back to the cell before it.
    for (let visited = 1; !(footprints[cell] & GOAL); ) {
      const direction = firstUnseen(grid, footprints, cell);
      if (direction !== undefined) {
        cell = grid.neighbour(cell, direction);
        footprints[cell] |= SEEN | direction;
        if ((++visited & PROGRESS_MASK) === 0) progress?.(visited / grid.area);
      } else if (cell === from) {
        return undefined;
      } else {
        cell -= grid.offsets[arrivalDirection(footprints, cell)];
      }
    }
    return { route: retrace(grid, footprints, from, cell) };
  }
}

function firstUnseen(grid: Grid, footprints: Uint8Array, cell: Cell): Direction | undefined {
  for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
    const direction = firstDirection(ways);
    if (!(footprints[grid.neighbour(cell, direction)] & SEEN)) return direction;
  }
  return undefined;
}
