import type { Observers } from '../recording/observers';
import { newSearchFlags } from '../search/flags';
import { type Problem, SEARCH_LEGEND, type SearchResult, Solver } from '../search/solver';
import { searchBreadthFirst } from '../search/wave';

export class BreadthFirst extends Solver {
  readonly id = 'bfs';
  readonly title = 'Breadth-first';
  readonly summary = 'Spreads like a wave through every passage, so the first route it finds is a shortest one.';
  readonly legend = SEARCH_LEGEND;

  protected run(problem: Problem, observers: Observers): SearchResult {
    return searchBreadthFirst(problem, newSearchFlags(problem), { ...observers, tracer: observers.recorder?.tracer });
  }
}
