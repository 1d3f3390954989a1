import type { Route } from '../../src-shared/grid/route';
import type { Maze } from '../../src-shared/maze/maze';
import { UserError } from '../../src-shared/text/user-error';
import { Wave } from '../engine/search/wave';

/** A shortest walk from the start to an exit that breaks no wall. Hazards do not count. */
export function solutionOf({ grid, start, exits }: Maze): Route {
  const wave = new Wave(grid);
  wave.spread(exits);
  const route = wave.routeToSource(start);
  if (!route) throw new UserError('export.noSolution');
  return route;
}
