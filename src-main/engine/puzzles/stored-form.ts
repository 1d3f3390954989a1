import { type Cell, Hazard, type Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { Maze, type MazeData } from '#shared/maze/maze';
import type { PieceField } from '#shared/pieces/kind';
import { byField, LISTED_KINDS } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';

/**
 * A puzzle in the campaign's readable form. In `rows`, | and - are strong walls and : and . weak ones; S is
 * the start, E the exit, # a solid cell, and any other letter a piece. Pieces that no letter shows are listed, as x,y pairs.
 */
export interface PuzzleText extends Readonly<Partial<Record<PieceField, readonly string[]>>> {
  readonly name?: string;
  readonly health: number;
  readonly rows: readonly string[];
}

/** A puzzle on a grid that text cannot draw: its plain data, with the cells in hexadecimal. */
export type PuzzleHex = Omit<MazeData, 'cells'> & { readonly cells: string };

/** The character for each `Side`. */
export const SIGNS = { [Cardinal.East]: ' :||', [Cardinal.South]: ' .--' } as const;

export function mazeOf(kept: PuzzleText | PuzzleHex): Maze {
  if ('cells' in kept)
    return Maze.from({
      ...kept,
      cells: Uint8Array.from(kept.cells.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)),
    });
  const { name, health, rows } = kept;
  const grid = SquareGrid.walled((rows[0].length - 1) / 2, (rows.length - 1) / 2);
  const found: Record<string, Cell[]> = {};
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cell = grid.cellAt(x, y);
      const letter = rows[2 * y + 1][2 * x + 1];
      found[letter] = [...(found[letter] ?? []), cell];
      grid.setSide(cell, Cardinal.East, SIGNS[Cardinal.East].indexOf(rows[2 * y + 1][2 * x + 2]) as Side);
      grid.setSide(cell, Cardinal.South, SIGNS[Cardinal.South].indexOf(rows[2 * y + 2][2 * x + 1]) as Side);
    }
  }
  for (const cell of found['#'] ?? []) grid.makeSolid(cell);
  for (const { hazard, letter = '' } of PIECE_KINDS)
    if (hazard) for (const cell of found[letter] ?? []) grid.setHazard(cell, hazard);
  const cellOf = (pair: string): Cell => grid.cellAt(...(pair.split(',').map(Number) as [number, number]));
  const lists = byField(LISTED_KINDS, ({ letter = '', field, shape }) => [
    ...(found[letter] ?? []),
    ...(kept[field] ?? []).map((pairs) => (shape === 'cell' ? cellOf(pairs) : pairs.split(' ').map(cellOf))),
  ]);
  const pieces = { health, ...lists, trapsVisible: grid.cellsWith(Hazard.Trap).length > 0 };
  return Maze.of(grid, { start: found.S[0], exits: found.E, pieces, ...(name && { name }) });
}
