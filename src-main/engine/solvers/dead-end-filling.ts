import type { Cell } from '../../../src-shared/grid/grid';
import { countDirections, firstDirection } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { LegendEntry } from '../../../src-shared/ipc/catalogue';
import { Mark } from '../../../src-shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { blankFootprints, SEEN } from '../search/footprints';
import type { Outcome, Problem } from '../search/solver';
import { BaseSolver, SEARCH_LEGEND } from '../search/solver';
import { spreadWave } from '../search/wave';

/** In a footprint. The start is `SEEN` too, but counts as a way out. */
const FILLED = 16;

export class DeadEndFilling extends BaseSolver {
  readonly id = 'dead-end-filling';
  readonly title = 'Dead-end filling';
  readonly summary = 'Fills every dead end back to its junction, then takes a shortest route through what is left.';
  readonly legend: readonly LegendEntry[] = [{ id: 'filled', title: 'Filled', mark: Mark.Erased }, ...SEARCH_LEGEND];

  protected run(problem: Problem, { recorder, progress }: Observers): Outcome {
    const { grid } = problem;
    const footprints = blankFootprints(problem);
    const filled = fillDeadEnds(grid, footprints, { recorder, progress });
    const { solution, visited } = spreadWave(problem, footprints, {
      recorder,
      progress: progress && ((fraction: number): void => progress(Math.min(1, filled / grid.area + fraction))),
    });
    return { solution, visited: filled + visited };
  }
}

/** Returns how many cells it filled. It spares the start and the goals, whose footprints are not blank. */
function fillDeadEnds(grid: SquareGrid, footprints: Uint8Array, { recorder, progress }: Observers): number {
  let filled = 0;
  for (let first = grid.topLeft, last = grid.bottomRight; first <= last; first++) {
    if (grid.isSolid(first)) continue;
    // Filling a cell can make a dead end only of its one open neighbour, so no list is needed.
    for (let cell = first; footprints[cell] === 0; ) {
      const ways = unfilledWays(grid, footprints, cell);
      if (countDirections(ways) > 1) break;
      footprints[cell] = SEEN | FILLED;
      recorder?.mark(cell, Mark.Erased);
      recorder?.step(cell);
      if ((++filled & PROGRESS_MASK) === 0) progress?.(filled / grid.area);
      if (ways) cell = grid.neighbour(cell, firstDirection(ways));
    }
  }
  return filled;
}

function unfilledWays(grid: SquareGrid, footprints: Uint8Array, cell: Cell): number {
  let unfilled = 0;
  for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
    const direction = firstDirection(ways);
    if (!(footprints[grid.neighbour(cell, direction)] & FILLED)) unfilled |= 1 << direction;
  }
  return unfilled;
}
