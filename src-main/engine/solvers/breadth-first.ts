import type { Observers } from '../recording/observers';
import { blankFootprints } from '../search/footprints';
import type { Outcome, Problem } from '../search/solver';
import { BaseSolver, SEARCH_LEGEND } from '../search/solver';
import { spreadWave } from '../search/wave';

export class BreadthFirst extends BaseSolver {
  readonly id = 'bfs';
  readonly title = 'Breadth-first';
  readonly summary = 'Spreads like a wave through every passage, so the first route it finds is a shortest one.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, observers: Observers): Outcome {
    return spreadWave(problem, blankFootprints(problem), observers);
  }
}
