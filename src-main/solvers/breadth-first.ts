import { firstDirection } from '../../src-shared/maze/direction';
import { CellQueue } from '../../src-shared/util/lists';
import { type Observers, PROGRESS_MASK } from '../recording/observers';
import { blankFootprints, GOAL, retrace, SEEN } from './footprints';
import type { Problem, Solution, Solver } from './solver';

export class BreadthFirst implements Solver {
  readonly id = 'bfs';
  readonly title = 'Breadth-first';
  readonly summary = 'Spreads like a wave through every passage, so the first route it finds is a shortest one.';
  readonly mindsHealth = false;

  solve(problem: Problem, { progress }: Observers = {}): Solution | undefined {
    const { grid, from } = problem;
    const { offsets } = grid;
    const footprints = blankFootprints(problem);
    const wave = new CellQueue();
    wave.push(from);
    for (let expanded = 1; !wave.isEmpty; expanded++) {
      const cell = wave.shift();
      if (footprints[cell] & GOAL) return { route: retrace(grid, footprints, from, cell) };
      for (let ways = grid.passages(cell); ways; ways &= ways - 1) {
        const direction = firstDirection(ways);
        const next = cell + offsets[direction];
        if (footprints[next] & SEEN) continue;
        footprints[next] |= SEEN | direction;
        wave.push(next);
      }
      if ((expanded & PROGRESS_MASK) === 0) progress?.(expanded / grid.area);
    }
    return undefined;
  }
}
