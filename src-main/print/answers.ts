import { routeDamage } from '#shared/game/rules';
import { startOf, statusOf, stepsAlong } from '#shared/game/step';
import { headingOf } from '#shared/grid/geometry';
import type { Grid } from '#shared/grid/grid';
import { Route, WAIT } from '#shared/grid/route';
import { EAST_WEAK, HAZARD_BITS, SOUTH_WEAK, SquareGrid } from '#shared/grid/square/square-grid';
import type { Maze } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import type { PrintAs } from '#shared/print/export-options';
import { UserError } from '#shared/text/user-error';
import { adventureIn } from '../engine/search/problem';
import { StateSearch, unlessUnproven } from '../engine/search/state-search';
import { shortestRoute } from '../engine/search/wave';
import { SOLVERS } from '../engine/solvers/registry';

/* Decides under which rules a maze is printed, and finds the answer under those rules. */

/**
 * The user's choice, or else what suits the maze. It is a health puzzle if it sets its own health, has pieces that act
 * on each other, or cannot be won without passing a wall.
 * Hazards that a recipe scattered, as in the levels, are for the screen and are not drawn.
 */
export function printAsOf(maze: Maze, chosen?: PrintAs): PrintAs {
  if (chosen) return chosen;
  if (!hasMoreThanWalls(maze)) return 'walls';
  if (maze.pieces.health !== FULL_HEALTH || maze.pieces.interact || !wallFreeRouteOf(maze)?.survives) return 'puzzle';
  return maze.data.recipe?.hazards && !maze.data.pieces ? 'walls' : 'maze';
}

/** The solution to draw. Unless the user has chosen other rules, it wins the game. */
export function answerOf(maze: Maze, chosen?: PrintAs): Route {
  if (printAsOf(maze, chosen) === 'puzzle') return parRouteOf(maze).route;
  if (maze.pieces.interact) return routeAsDrawn(maze, chosen);
  const walk = wallFreeRouteOf(maze);
  if (!walk) throw new UserError(maze.pieces.keys.length > 0 ? 'export.noWalkWithKeys' : 'export.noSolution');
  return walk.route;
}

/** The reader must be able to follow it: boulders and gates count if they are drawn, and hunters never do. */
function routeAsDrawn(maze: Maze, printAs?: PrintAs): Route {
  const route = printAs === 'walls' ? nearestKeyFirst(maze) : classicRouteOf(maze);
  if (!route) throw new UserError(printAs === 'walls' ? 'export.noSolution' : 'export.noWalkAmongPieces');
  return route;
}

function classicRouteOf(maze: Maze): Route | undefined {
  return new StateSearch({ maze, rules: 'classic', monsters: false }, startOf(maze)).solve().route;
}

export function hasMoreThanWalls(maze: Maze): boolean {
  return maze.data.pieces !== undefined || hasHazards(maze);
}

/** Whether the maze has monsters, traps or weak walls. */
export function hasHazards({ grid }: Maze): boolean {
  if (!(grid instanceof SquareGrid))
    return Array.from({ length: grid.size }).some((_, cell) => grid.hazardAt(cell) || grid.weakWalls(cell));
  const { cells } = grid;
  const bits = HAZARD_BITS | EAST_WEAK | SOUTH_WEAK;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & bits) return true;
  return false;
}

/** The fewest moves that win under the rules of the game. */
export interface ParRoute {
  readonly route: Route;
  readonly healthLeft: number;
}

/** Clockwise from the right. */
const ARROWS = '→↘↓↙←↖↑↗';
export const WAIT_SIGN = '•';

export function parRouteOf(maze: Maze): ParRoute {
  const solution = SOLVERS.get('optimal').solve(adventureIn(maze));
  if (!solution) throw new UserError('export.cannotBeWon');
  return parAlong(maze, solution.route);
}

export function parAlong(maze: Maze, route: Route): ParRoute {
  const start = startOf(maze);
  const steps = stepsAlong({ maze, rules: 'adventure', monsters: true }, start, route.moves);
  return { route, healthLeft: (steps.at(-1)?.after ?? start).health };
}

/** Writes the moves as in "→3 ↓ •2", because a drawn line does not show where a route waits, or in which order it fetches things. */
export function spellMoves(grid: Grid, route: Route): string {
  const { geometry } = grid;
  const cells = route.cellsOn(grid);
  const signs = Array.from(route.moves, (way, at) => {
    if (way === WAIT) return WAIT_SIGN;
    const climb = geometry.floorOf(cells[at + 1]) - geometry.floorOf(cells[at]);
    if (climb !== 0) return climb > 0 ? '⇧' : '⇩';
    const { x, y } = headingOf(geometry, cells[at], way);
    return ARROWS[(Math.round((4 * Math.atan2(y, x)) / Math.PI) + 8) % 8];
  });
  return signs
    .join('')
    .replace(/(.)\1*/g, (run, sign: string) => `${sign}${run.length > 1 ? run.length : ''} `)
    .trim();
}

/** A route that passes no wall, fetches every key and ends at an exit. */
interface WallFreeRoute {
  readonly route: Route;
  /** Whether it also wins the game, where pieces hurt. */
  readonly survives: boolean;
}

/** The preview, the remarks and the file all ask about the same maze, and a search can take seconds. */
const known = new WeakMap<Maze, WallFreeRoute | undefined>();

/** Prefers the shortest route that survives. Returns undefined if walls shut off a key or all exits. */
function wallFreeRouteOf(maze: Maze): WallFreeRoute | undefined {
  if (!known.has(maze)) known.set(maze, findWalk(maze));
  return known.get(maze);
}

function findWalk(maze: Maze): WallFreeRoute | undefined {
  const shortest = shortestWalk(maze);
  if (!shortest) return undefined;
  if (survives(maze, shortest)) return { route: shortest, survives: true };
  const problem = { ...adventureIn(maze), wallsPassable: false };
  const safer = unlessUnproven(() => SOLVERS.get('optimal').solve(problem)?.route);
  return { route: safer ?? shortest, survives: safer !== undefined };
}

function shortestWalk(maze: Maze): Route | undefined {
  const nearestFirst = nearestKeyFirst(maze);
  if (!nearestFirst || maze.pieces.keys.length < 2) return nearestFirst;
  return unlessUnproven(() => classicRouteOf(maze)) ?? nearestFirst;
}

/** Goes to the nearest key that is left, again and again, and then to the nearest exit. */
function nearestKeyFirst({ grid, start, exits, pieces }: Maze): Route | undefined {
  if (pieces.keys.length === 0) return shortestRoute(grid, start, exits);
  const keysLeft = new Set(pieces.keys);
  const moves: number[] = [];
  for (let cell = start, isLast = false; !isLast; ) {
    isLast = keysLeft.size === 0;
    const leg = shortestRoute(grid, cell, isLast ? exits : [...keysLeft]);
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
  if (!maze.pieces.affectRoute) return routeDamage(maze.grid, route) < maze.pieces.health;
  const last = stepsAlong({ maze, rules: 'adventure', monsters: true }, startOf(maze), route.moves).at(-1);
  return statusOf(maze, last?.after ?? startOf(maze)) === 'won';
}
