import { type Standing, standingAtStart } from '#shared/game/run';
import { startOf } from '#shared/game/step';
import { Hazard } from '#shared/grid/grid';
import type { Maze } from '#shared/maze/maze';
import { GONE } from '#shared/pieces/kind';
import { isInPlay, layoutOf, openWalls, piecesLeft } from '#shared/pieces/position';
import { PIECE_KINDS } from '#shared/pieces/table';
import { UserError } from '#shared/text/user-error';
import type { Problem } from './solver';

/**
 * Builds the solver's input for a game. It writes used-up hazards and opened walls into the grid, and removes the hazards
 * that the rules leave out, so pass a copy unless it is an Adventure at its start.
 */
export function problemOf(
  { grid, exits, pieces }: Pick<Maze, 'grid' | 'exits' | 'pieces'>,
  standing: Standing,
): Problem {
  const { rules, monsters, from, health, spent, moves = 0, pieceCells = pieces.startCells, opened = [] } = standing;
  const moved = Object.values(pieceCells)
    .flat()
    .filter((cell) => cell !== GONE);
  const isPossible =
    [from, ...spent, ...moved, ...opened.map((id) => id >> 3)].every((cell) => grid.isFloor(cell)) &&
    opened.every((id) => (id & 7) < grid.degree) &&
    PIECE_KINDS.every(({ name }) => pieceCells[name]?.length === pieces.startCells[name]?.length);
  if (!isPossible) throw new UserError('run.impossible');
  const removed = PIECE_KINDS.flatMap((kind) => (kind.hazard && !isInPlay(kind, standing) ? kind.hazard : []));
  if (removed.length > 0) grid.clearHazards(...removed);
  for (const cell of spent) grid.setHazard(cell, Hazard.None);
  openWalls(grid, opened);
  const notTaken = pieces.filter((piece, { isPickup }) => !isPickup || !spent.includes(piece as number));
  const conditions = { maze: layoutOf({ grid, start: from, exits }, notTaken), rules, monsters };
  const position = { ...startOf(conditions.maze), health, moves, pieceCells };
  const piecesMatter = notTaken.kinds.some(
    (kind) => !kind.isOnlyCounted && piecesLeft(conditions, position, kind).length > 0,
  );
  const amongPieces = piecesMatter ? { conditions, position } : undefined;
  return { grid, from, goals: exits, health, wallsPassable: rules === 'adventure', amongPieces };
}

/** The game from its start under the Adventure rules, which is what par is measured on. */
export function adventureIn(maze: Maze): Problem {
  return problemOf(maze, standingAtStart(maze, 'adventure'));
}

/** The Classic game, on a copy of the grid: the way through no wall, by way of every key. */
export function classicIn(maze: Maze): Problem {
  return problemOf(
    { grid: maze.grid.clone(), exits: maze.exits, pieces: maze.pieces },
    standingAtStart(maze, 'classic'),
  );
}
