import type { Draft } from '#main/formats/reader';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { Remark } from '#shared/text/remark';

export type Walls = Pick<Draft, 'grid' | 'unit' | 'starts' | 'exits'> & { remarks: Remark[] };

export const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

/** Builds a grid from four wall bits per cell. A wall that only one of its two cells records still counts. */
export function fromWallCodes(width: number, height: number, codeAt: (x: number, y: number) => number): Walls {
  const grid = SquareGrid.walled(width, height);
  let count = 0;
  const join = (cell: Cell, direction: Direction, here: number, there: number): void => {
    if (!here && !there) grid.setSide(cell, direction, Side.Passage);
    else if (!here || !there) count++;
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const code = codeAt(x, y);
      if (x + 1 < width) join(grid.cellAt(x, y), Cardinal.East, code & EAST, codeAt(x + 1, y) & WEST);
      if (y + 1 < height) join(grid.cellAt(x, y), Cardinal.South, code & SOUTH, codeAt(x, y + 1) & NORTH);
    }
  }
  const remarks: Remark[] = count > 0 ? [{ key: 'importing.oneSided', values: { count } }] : [];
  return { grid, unit: 'cells', starts: [], exits: [], remarks };
}

/** The wall bits that a cell has if the outer border is closed. */
export function borderBits(x: number, y: number, width: number, height: number): number {
  return (y === 0 ? NORTH : 0) | (x === width - 1 ? EAST : 0) | (y === height - 1 ? SOUTH : 0) | (x === 0 ? WEST : 0);
}
