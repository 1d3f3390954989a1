import { Wave } from '#main/engine/search/wave';
import { countDirections } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';

/** The floor of a grid, parted into the pieces that passages hold together. */
export interface Pieces {
  /** Laid out as `SquareGrid.cells`: the number of each cell's piece, from 1, and 0 for a solid cell. */
  readonly numbers: Uint32Array;
  /** In cells. Piece 1 comes first. */
  readonly sizes: readonly number[];
  /** How many passages could be closed without parting a piece. */
  readonly loops: number;
}

export function piecesOf(grid: SquareGrid): Pieces {
  const numbers = new Uint32Array(grid.cells.length);
  const sizes: number[] = [];
  const wave = new Wave(grid);
  let loops = 0;
  const visit = (cell: number): void => {
    numbers[cell] = sizes.length + 1;
    // A piece without loops has one passage fewer than it has cells, and each passage is met from both sides.
    loops += countDirections(grid.passages(cell)) / 2 - 1;
  };
  for (let first = grid.topLeft, last = grid.bottomRight; first <= last; first++) {
    if (!grid.isSolid(first) && !numbers[first]) sizes.push(wave.spread([first], { visit }).visited);
  }
  return { numbers, sizes, loops: loops + sizes.length };
}

/** The number of the piece with the most cells. */
export function largestOf({ sizes }: Pieces): number {
  return 1 + sizes.reduce((best, size, at) => (size > sizes[best] ? at : best), 0);
}
