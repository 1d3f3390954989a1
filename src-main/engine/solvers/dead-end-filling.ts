import { countDirections, firstDirection, type Grid } from '#shared/grid/grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { blankFootprints, SEEN } from '../search/footprints';
import { type Outcome, type Problem, SEARCH_LEGEND, Solver } from '../search/solver';
import { searchByWave } from '../search/wave';

/** In a footprint. The start is `SEEN` too, but counts as a way out. */
const FILLED = 64;

export class DeadEndFilling extends Solver {
  readonly id = 'dead-end-filling';
  readonly title = 'Dead-end filling';
  readonly summary = 'Fills every dead end back to its junction, then takes a shortest route through what is left.';
  readonly legend: readonly LegendEntry[] = [{ id: 'filled', title: 'Filled', mark: Mark.Erased }, ...SEARCH_LEGEND];

  protected run(problem: Problem, { recorder, progress }: Observers): Outcome {
    const { grid } = problem;
    const footprints = blankFootprints(problem);
    const filled = fillDeadEnds(grid, footprints, { recorder, progress });
    const { solution, visited } = searchByWave(problem, footprints, {
      recorder,
      progress: progress && ((fraction: number): void => progress(Math.min(1, filled / grid.area + fraction))),
    });
    return { solution, visited: filled + visited };
  }
}

/** Returns how many cells it filled. It spares the start and the goals, whose footprints are not blank. */
function fillDeadEnds(grid: Grid, footprints: Uint8Array, { recorder, progress }: Observers): number {
  let filled = 0;
  for (let first = 0; first < footprints.length; first++) {
    if (grid.isSolid(first)) continue;
    // Filling a cell can make a dead end only of its one open neighbour, so no list is needed.
    for (let cell = first; footprints[cell] === 0; ) {
      const ways = grid.passages(cell) & grid.neighboursWithout(footprints, cell, FILLED);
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
