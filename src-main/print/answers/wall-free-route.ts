import { StateSearch } from '#main/engine/search/state-search';
import { Wave } from '#main/engine/search/wave';
import { adventureIn } from '#main/engine/solvers/question';
import { SOLVERS } from '#main/engine/solvers/registry';
import { routeDamage } from '#shared/game/rules';
import { startOf, statusOf, stepsAlong } from '#shared/game/step';
import type { Cell } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { Maze, MazeLayout } from '#shared/maze/maze';
import { Pieces } from '#shared/maze/pieces';
import { UserError } from '#shared/text/user-error';

/** A route that passes no wall, fetches every key and ends at an exit. */
export interface WallFreeRoute {
  readonly route: Route;
  /** Whether it also wins the game, where monsters, traps and patrols hurt. */
  readonly survives: boolean;
}

/** The preview, the remarks and the file all ask about the same maze, and a search can take seconds. */
const known = new WeakMap<Maze, WallFreeRoute | undefined>();

/** Prefers the shortest route that survives. Returns undefined if walls shut off a key or all exits. */
export function wallFreeRouteOf(maze: Maze): WallFreeRoute | undefined {
  if (!known.has(maze)) known.set(maze, findWalk(maze));
  return known.get(maze);
}

function findWalk(maze: Maze): WallFreeRoute | undefined {
  const shortest = shortestWalk(maze);
  if (!shortest) return undefined;
  if (survives(maze, shortest)) return { route: shortest, survives: true };
  const problem = { ...adventureIn(maze), wallsPassable: false };
  const safer = unlessTooHard(() => SOLVERS.get('optimal').solve(problem)?.route);
  return { route: safer ?? shortest, survives: safer !== undefined };
}

function shortestWalk(maze: Maze): Route | undefined {
  const { grid, start, exits, pieces } = maze;
  const nearestFirst = nearestKeyFirst(maze);
  if (!nearestFirst || pieces.keys.length < 2) return nearestFirst;
  const isExit = (cell: Cell): boolean => maze.isExit(cell);
  const onlyKeys: MazeLayout = { grid, start, exits, isExit, pieces: new Pieces({ keys: pieces.keys }) };
  const search = new StateSearch({ maze: onlyKeys, rules: 'classic', monsters: false }, startOf(onlyKeys));
  return unlessTooHard(() => search.solve().route) ?? nearestFirst;
}

/** Goes to the nearest key that is left, again and again, and then to the nearest exit. */
function nearestKeyFirst({ grid, start, exits, pieces }: Maze): Route | undefined {
  const routeBetween = (from: Cell, goals: readonly Cell[]): Route | undefined => {
    const wave = new Wave(grid);
    wave.spread(goals);
    return wave.routeToSource(from);
  };
  if (pieces.keys.length === 0) return routeBetween(start, exits);
  const keysLeft = new Set(pieces.keys);
  const moves: number[] = [];
  for (let cell = start, isLast = false; !isLast; ) {
    isLast = keysLeft.size === 0;
    const leg = routeBetween(cell, isLast ? exits : [...keysLeft]);
    if (!leg) return undefined;
    for (const way of leg.moves) {
      moves.push(way);
      cell = grid.neighbour(cell, way);
    }
    keysLeft.delete(cell);
  }
  return new Route(start, Uint8Array.from(moves));
}

function survives(maze: Maze, route: Route): boolean {
  // Adding up the damage needs no memory, which matters where a route has millions of steps.
  if (!maze.pieces.shapeTheRoute) return routeDamage(maze.grid, route) < maze.pieces.health;
  const last = stepsAlong({ maze, rules: 'adventure', monsters: true }, startOf(maze), route.moves).at(-1);
  return statusOf(maze, last?.after ?? startOf(maze)) === 'won';
}

/** Returns undefined if the search gives up because there are too many pieces. */
function unlessTooHard(search: () => Route | undefined): Route | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof UserError && error.code === 'noProof') return undefined;
    throw error;
  }
}
