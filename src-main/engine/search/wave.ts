import { firstDirection } from '../../../src-shared/grid/grid';
import { opposite } from '../../../src-shared/grid/square/cardinals';
import { Mark } from '../../../src-shared/recording/recording';
import { CellQueue } from '../../../src-shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { arrivalDirection, GOAL, retrace, SEEN } from './footprints';
import type { Outcome, Problem } from './solver';

/** Breadth-first search. It keeps out of cells that are already `SEEN`, and does not count them. */
export function spreadWave(
  { grid, from }: Problem,
  footprints: Uint8Array,
  { recorder, progress }: Observers,
): Outcome {
  const { offsets } = grid;
  const wave = new CellQueue();
  wave.push(from);
  let expanded = 0;
  while (!wave.isEmpty) {
    const cell = wave.shift();
    if ((++expanded & PROGRESS_MASK) === 0) progress?.(expanded / grid.area);
    recorder?.mark(cell, Mark.Visited);
    if (footprints[cell] & GOAL) {
      recorder?.step(cell);
      return { solution: { route: retrace(grid, footprints, from, cell) }, visited: expanded + wave.length };
    }
    // Leaving out the way back spares a test that would mispredict: in a corridor, just one way is left.
    const back = cell === from ? 0 : 1 << opposite(arrivalDirection(footprints, cell));
    for (let ways = grid.passages(cell) & ~back; ways; ways &= ways - 1) {
      const direction = firstDirection(ways);
      const next = cell + offsets[direction];
      if (footprints[next] & SEEN) continue;
      footprints[next] |= SEEN | direction;
      wave.push(next);
      recorder?.mark(next, Mark.Frontier);
    }
    recorder?.step(cell);
  }
  return { solution: undefined, visited: expanded };
}
