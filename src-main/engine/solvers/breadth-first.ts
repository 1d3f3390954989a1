import type { Observers } from '../recording/observers';
import { BaseSolver } from './base-solver';
import { blankFootprints } from './footprints';
import { SEARCH_LEGEND } from './legends';
import type { Outcome, Problem } from './solver';
import { spreadWave } from './wave';

export class BreadthFirst extends BaseSolver {
  readonly id = 'bfs';
  readonly title = 'Breadth-first';
  readonly summary = 'Spreads like a wave through every passage, so the first route it finds is a shortest one.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, observers: Observers): Outcome {
    return spreadWave(problem, blankFootprints(problem), observers);
  }
}
