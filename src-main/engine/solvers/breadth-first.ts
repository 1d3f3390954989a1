import type { Observers } from '../recording/observers';
import { blankFootprints } from '../search/footprints';
import { type Outcome, type Problem, SEARCH_LEGEND, Solver } from '../search/solver';
import { searchByWave } from '../search/wave';

export class BreadthFirst extends Solver {
  readonly id = 'bfs';
  readonly title = 'Breadth-first';
  readonly summary = 'Spreads like a wave through every passage, so the first route it finds is a shortest one.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, observers: Observers): Outcome {
    return searchByWave(problem, blankFootprints(problem), observers);
  }
}
