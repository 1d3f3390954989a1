import type { Recorder } from '#main/engine/recording/observers';
import type { Problem, SearchResult } from '#main/engine/search/solver';
import { MAX_STATES, type Proof, type SearchOptions, StateSearch } from '#main/engine/search/state-search';
import { damageOf, stepsAlong, stepUnchecked } from '#shared/game/step';
import type { Cell } from '#shared/grid/grid';
import { isPushed } from '#shared/pieces/kind';
import { type Conditions, layoutOf, type Position } from '#shared/pieces/position';
import { Mark } from '#shared/recording/recording';

/** The autopilot for mazes in which pieces affect the route. It throws if the search reaches its limit on states. */
export function solveAmongPieces(
  { grid, health, wallsPassable }: Problem,
  { conditions, position, goal }: NonNullable<Problem['amongPieces']>,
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
  const { route, healthLeft } = prove(conditions, from, { wallsPassable, onTry, goal });
  if (!route) return { solution: undefined, visited };
  // A route to another goal may cross an exit, where `step` would end the game.
  const damage = damageOf(stepsAlong(conditions, from, route.moves, stepUnchecked));
  return { solution: { route, toll: { damage, healthLeft } }, visited };
}

/**
 * A gem can stop a boulder, so each gem doubles the states of a maze that has one. But gems only ever forbid moves: the
 * best route without them is the best of all, unless one of them is in its way.
 */
function prove(conditions: Conditions, from: Position, options: SearchOptions): Proof {
  const { maze } = conditions;
  const fewer = maze.pieces.filter((_, kind) => !kind.isOnlyCounted);
  if (fewer === maze.pieces || !fewer.kinds.some(isPushed)) return new StateSearch(conditions, from, options).solve();
  const halved = { ...options, maxStates: MAX_STATES / 2 };
  const proof = new StateSearch({ ...conditions, maze: layoutOf(maze, fewer) }, from, halved).solve();
  const holds =
    !proof.route || stepsAlong(conditions, from, proof.route.moves, stepUnchecked).length === proof.route.steps;
  return holds ? proof : new StateSearch(conditions, from, halved).solve();
}
