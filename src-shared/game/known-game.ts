import { cellsOfPiece, GONE, type Piece, type PieceKind } from '../pieces/kind';
import { type Conditions, layoutOf, type Position } from '../pieces/position';
import type { Sight } from './fog';

/** A game as the player knows it. What is worked out from it cannot give anything away. */
export interface KnownGame {
  readonly conditions: Conditions;
  readonly position: Position;
}

/** Whether any of its cells is out of the fog. */
export function isSeen(piece: Piece, fog: Pick<Sight, 'covers'> | undefined): boolean {
  return cellsOfPiece(piece).some((cell) => !fog?.covers(cell));
}

/**
 * Leaves out the walls, hazards and pieces that the fog hides. That is needed only where pieces act on each other: in any
 * other maze, a move depends only on cells that the player can see.
 */
export function knownGame(conditions: Conditions, position: Position, sight: Sight | undefined): KnownGame {
  const { start, exits, pieces } = conditions.maze;
  if (!sight || !pieces.interact) return { conditions, position };
  const pieceCells = { ...position.pieceCells };
  for (const { name, shape } of pieces.movingKinds)
    if (shape === 'cell') pieceCells[name] = pieceCells[name]?.map((cell) => (isSeen(cell, sight) ? cell : GONE));
  const known = { ...position, pieceCells };
  const withPieces = (keeps: (piece: Piece, kind: PieceKind) => boolean): Conditions => ({
    ...conditions,
    maze: layoutOf({ grid: sight.grid, start, exits }, pieces.filter(keeps)),
  });
  // Lists that a position counts or indexes must stay whole.
  const stays = (piece: Piece, kind: PieceKind): boolean =>
    kind.isPickup || pieces.movingKinds.includes(kind) || isSeen(piece, sight);
  const seen = withPieces(stays);
  // A gate that something in the fog holds open is taken to stay open.
  const heldOpen = pieces.kinds.filter(
    (kind) => kind.shape === 'side' && kind.isShut(seen, known) && !kind.isShut(conditions, position),
  );
  return { conditions: withPieces((piece, kind) => stays(piece, kind) && !heldOpen.includes(kind)), position: known };
}
