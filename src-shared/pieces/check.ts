import { type Cell, type Grid, isCrossing, isPassage, pointValues } from '../grid/grid';
import { type ErrorCode, UserError } from '../text/user-error';
import { canShareCell, cellsOfPiece, isSameSide, MAX_CELLS_OF, type Piece, type PieceKind } from './kind';
import { FULL_HEALTH, type Pieces } from './pieces';
import { kindOfHazard } from './position';

/** Throws unless the pieces fit the maze. The message names the piece and its position. */
export function checkPieces(pieces: Pieces, grid: Grid, ends: ReadonlySet<Cell>): void {
  const { health } = pieces;
  if (!Number.isInteger(health) || health < 1 || health > FULL_HEALTH) throw new UserError('pieces.health', { health });
  const occupants = new Map<Cell, readonly PieceKind[]>();
  for (const kind of pieces.kinds) {
    const { field, limit, shape } = kind;
    const all = pieces.of(kind);
    if (all.length > limit) throw new UserError('pieces.tooMany', { field, found: all.length, limit });
    for (const [index, piece] of all.entries()) {
      const cells = cellsOfPiece(piece);
      const values = { field, number: index + 1 };
      const refuse = (code: ErrorCode, cell = cells[0]): never => {
        throw new UserError(code, { ...values, ...pointValues(grid.pointOf(cell)) });
      };
      if (kind.needsPlainSquares && !grid.isPlainSquare) refuse('pieces.needPlainSquares');
      if (shape !== 'cell' && (cells.length < 2 || cells.length > MAX_CELLS_OF[shape]))
        throw new UserError(`pieces.${shape}Length`, { ...values, limit: MAX_CELLS_OF[shape] });
      for (const [at, cell] of cells.entries()) {
        if (!grid.isFloor(cell)) refuse('pieces.notOnFloor', cell);
        if (isCrossing(grid, cell)) refuse('grid.inCrossing', cell);
        if (shape !== 'cell' && at > 0 && !isPassage(grid, cells[at - 1], cell)) refuse(`pieces.${shape}Broken`, cell);
      }
      if (typeof piece === 'number') {
        const others = occupants.get(piece) ?? [kindOfHazard(grid.hazardAt(piece)) ?? []].flat();
        if (ends.has(piece)) refuse('pieces.onEnd');
        if (others.some((other) => !canShareCell(kind, other))) refuse('pieces.crowded');
        occupants.set(piece, [...others, kind]);
      }
      if (kind.shape === 'side' && pieces.at(kind, cells[0]).filter((other) => isSameSide(other, cells)).length > 1)
        refuse('pieces.sideTwice');
      const fault = faultOf(kind, piece, pieces, grid);
      if (fault) refuse(fault);
    }
  }
}

/** Checks only what the piece's own entry asks for. */
export function faultOf(kind: PieceKind, piece: Piece, pieces: Pieces, grid: Grid): ErrorCode | undefined {
  return kind.needsPlainSquares && !grid.isPlainSquare
    ? 'pieces.needPlainSquares'
    : kind.check?.(piece as never, pieces);
}
