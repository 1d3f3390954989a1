import { CARDINALS } from '../../../../src-shared/grid/square/cardinals';
import type { SquareGrid } from '../../../../src-shared/grid/square/square-grid';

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
  let loops = 0;
  for (let first = grid.topLeft, last = grid.bottomRight; first <= last; first++) {
    if (grid.isSolid(first) || numbers[first]) continue;
    const number = sizes.length + 1;
    const pending = [first];
    numbers[first] = number;
    let [size, doorways] = [0, 0];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      size++;
      const passages = grid.passages(cell);
      for (const way of CARDINALS) {
        if (!(passages & (1 << way))) continue;
        doorways++;
        const next = grid.neighbour(cell, way);
        if (!numbers[next]) pending.push(next);
        numbers[next] = number;
      }
    }
    sizes.push(size);
    loops += doorways / 2 - size + 1;
  }
  return { numbers, sizes, loops };
}

/** The number of the piece with the most cells. */
export function largestOf({ sizes }: Pieces): number {
  return 1 + sizes.reduce((best, size, at) => (size > sizes[best] ? at : best), 0);
}
