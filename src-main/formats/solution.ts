import type { Route } from '#shared/grid/route';
import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { shortestRoute } from '../engine/search/wave';

/** A shortest walk from the start to an exit that breaks no wall. Hazards do not count. */
export function solutionOf({ grid, start, exits }: Maze): Route {
  const route = shortestRoute(grid, start, exits);
  if (!route) throw new UserError('export.noSolution');
  return route;
}
