import type { Recorder } from '#main/engine/recording/observers';
import type { Problem, SearchResult } from '#main/engine/search/solver';
import { StateSearch } from '#main/engine/search/state-search';
import { type Conditions, damageOf, startOf, stepsAlong } from '#shared/game/step';
import type { Cell } from '#shared/grid/grid';
import type { Pieces } from '#shared/maze/pieces';
import { Mark } from '#shared/recording/recording';

/** The autopilot for mazes with keys, potions or patrols. It throws if the search reaches its limit on states. */
export function solveAmongPieces(problem: Problem, pieces: Pieces, recorder?: Recorder): SearchResult {
  const { grid, from: start, goals: exits, health, moves = 0, wallsPassable } = problem;
  const goals = new Set(exits);
  // Gems are left out, because they add search states without changing the best route.
  const maze = { grid, start, exits, pieces: pieces.with({ gems: [] }), isExit: (cell: Cell) => goals.has(cell) };
  const conditions: Conditions = { maze, rules: 'adventure', monsters: true };
  const from = { ...startOf(maze), health, moves };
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
