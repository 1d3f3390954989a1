import { countDirections, firstDirection, type Grid } from '#shared/grid/grid';
import type { LegendEntry } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { newSearchFlags, SEEN } from '../search/flags';
import { type Problem, SEARCH_LEGEND, type SearchResult, Solver } from '../search/solver';
import { searchBreadthFirst } from '../search/wave';

/** A search flag. `SEEN` alone would not do, because the start has it too, and must not count as filled. */
const FILLED = 64;

export class DeadEndFilling extends Solver {
  readonly id = 'dead-end-filling';
  readonly title = 'Dead-end filling';
  readonly summary = 'Fills every dead end back to its junction, then takes a shortest route through what is left.';
  readonly legend: readonly LegendEntry[] = [{ id: 'filled', title: 'Filled', mark: Mark.Erased }, ...SEARCH_LEGEND];

  protected run(problem: Problem, { recorder, progress }: Observers): SearchResult {
    const { grid } = problem;
    const flags = newSearchFlags(problem);
    const filled = fillDeadEnds(grid, flags, { recorder, progress });
    const { solution, visited } = searchBreadthFirst(problem, flags, {
      recorder,
      progress: progress && ((fraction: number): void => progress(Math.min(1, filled / grid.area + fraction))),
    });
    return { solution, visited: filled + visited };
  }
}

/** Returns how many cells it filled. The start and the goals already have flags, so they are never filled. */
function fillDeadEnds(grid: Grid, flags: Uint8Array, { recorder, progress }: Observers): number {
  let filled = 0;
  for (let first = 0; first < flags.length; first++) {
    if (grid.isSolid(first)) continue;
    // Filling a cell can make a dead end only of its one open neighbour, so no list is needed.
    for (let cell = first; flags[cell] === 0; ) {
      const ways = grid.passages(cell) & grid.neighboursWithout(flags, cell, FILLED);
      if (countDirections(ways) > 1) break;
      flags[cell] = SEEN | FILLED;
      recorder?.mark(cell, Mark.Erased);
      recorder?.step(cell);
      if ((++filled & PROGRESS_MASK) === 0) progress?.(filled / grid.area);
      if (ways) cell = grid.neighbour(cell, firstDirection(ways));
    }
  }
  return filled;
}
