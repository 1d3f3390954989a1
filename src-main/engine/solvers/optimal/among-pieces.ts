import type { Recorder } from '#main/engine/recording/observers';
import type { Problem, SearchResult } from '#main/engine/search/solver';
import { StateSearch } from '#main/engine/search/state-search';
import { damageOf, stepsAlong } from '#shared/game/step';
import type { Cell } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';

/** The autopilot for mazes in which pieces affect the route. It throws if the search reaches its limit on states. */
export function solveAmongPieces(
  { grid, health, wallsPassable }: Problem,
  { conditions, position }: NonNullable<Problem['amongPieces']>,
  recorder?: Recorder,
): SearchResult {
  const from = { ...position, health };
  const seen = new Uint8Array(grid.size);
  let visited = 0;
  const onTry = (cell: Cell): void => {
    if (seen[cell]) return;
    seen[cell] = 1;
    visited++;
    recorder?.mark(cell, Mark.Visited);
    recorder?.step(cell);
  };
  const { route, healthLeft } = new StateSearch(conditions, from, { wallsPassable, onTry }).solve();
  if (!route) return { solution: undefined, visited };
  const damage = damageOf(stepsAlong(conditions, from, route.moves));
  return { solution: { route, toll: { damage, healthLeft } }, visited };
}
