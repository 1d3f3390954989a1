import type { Route } from '#shared/grid/route';
import { EAST_WEAK, HAZARD_BITS, SOUTH_WEAK, SquareGrid } from '#shared/grid/square/square-grid';
import type { Maze } from '#shared/maze/maze';
import { FULL_HEALTH } from '#shared/maze/pieces';
import type { PrintAs } from '#shared/print/export-options';
import { UserError } from '#shared/text/user-error';
import { parOf } from './par';
import { wallFreeRouteOf } from './wall-free-route';

/**
 * The user's choice, or else what suits the maze. It is a health puzzle if it sets its own health, or if it cannot be won
 * without passing a wall. Hazards that a recipe scattered, as in the levels, are for the screen and are not drawn.
 */
export function printAsOf(maze: Maze, chosen?: PrintAs): PrintAs {
  if (chosen) return chosen;
  if (!hasMoreThanWalls(maze)) return 'walls';
  if (maze.pieces.health !== FULL_HEALTH || !wallFreeRouteOf(maze)?.survives) return 'puzzle';
  return maze.data.recipe?.hazards && !maze.data.pieces ? 'walls' : 'maze';
}

/** The solution to draw. Unless the user has chosen other rules, it wins the game. */
export function answerOf(maze: Maze, chosen?: PrintAs): Route {
  if (printAsOf(maze, chosen) === 'puzzle') return parOf(maze).route;
  const walk = wallFreeRouteOf(maze);
  if (!walk) throw new UserError(maze.pieces.keys.length > 0 ? 'export.noWalkWithKeys' : 'export.noSolution');
  return walk.route;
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
