import { type PuzzleHex, type PuzzleText, SIGNS } from '#main/engine/puzzles/stored-form';
import type { Cell } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { Maze } from '#shared/maze/maze';
import { cellsOfPiece, type Piece } from '#shared/pieces/kind';
import { byField, piecesIn } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';

/** The inverse of `mazeOf`. */
export function storedFormOf(maze: Maze): PuzzleText | PuzzleHex {
  const { grid, pieces, data } = maze;
  if (!grid.isPlainSquare)
    return { ...data, cells: Array.from(data.cells, (byte) => byte.toString(16).padStart(2, '0')).join('') };
  const signOf = (cell: Cell): string => {
    if (grid.isSolid(cell)) return '#';
    if (cell === maze.start || maze.isExit(cell)) return cell === maze.start ? 'S' : 'E';
    return PIECE_KINDS.find((kind) => kind.letter && piecesIn(maze, kind).includes(cell))?.letter ?? ' ';
  };
  const rows = [`${'+-'.repeat(grid.width)}+`];
  for (let y = 0; y < grid.height; y++) {
    const cells = Array.from({ length: grid.width }, (_, x) => (grid as SquareGrid).cellAt(x, y));
    rows.push(`|${cells.map((cell) => signOf(cell) + SIGNS[Cardinal.East][grid.side(cell, Cardinal.East)]).join('')}`);
    rows.push(`+${cells.map((cell) => `${SIGNS[Cardinal.South][grid.side(cell, Cardinal.South)]}+`).join('')}`);
  }
  const pairsOf = (piece: Piece): string =>
    cellsOfPiece(piece)
      .map((cell) => grid.pointOf(cell).join())
      .join(' ');
  const withoutLetter = pieces.kinds.filter(({ letter }) => !letter);
  return { health: pieces.health, rows, ...byField(withoutLetter, (kind) => pieces.of(kind).map(pairsOf)) };
}
