import type { ParsedMaze, ReadOptions } from '#main/formats/reader';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { checkSize } from '#shared/maze/maze';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';

export type Walls = Pick<ParsedMaze, 'grid' | 'unit' | 'starts' | 'exits'> & { remarks: Remark[] };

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

export type ListedCell = Readonly<Record<'x' | 'y' | 'code' | 'line', number>>;

const LISTED = 16;

/** For formats with one line per cell. The cells may come in any order, but must fill a rectangle exactly. */
export function fromCellList(cells: readonly ListedCell[], origin: 'top' | 'bottom', options: ReadOptions): Walls {
  const { name } = options;
  const width = cells.reduce((most, { x }) => Math.max(most, x + 1), 0);
  const height = cells.reduce((most, { y }) => Math.max(most, y + 1), 0);
  checkSize(width, height, options.maxSide);
  const found = cells.length;
  if (found < width * height) throw new UserError('import.cellCount', { name, width, height, found });
  const codes = new Uint8Array(width * height);
  for (const { x, y, code, line } of cells) {
    const at = (origin === 'top' ? y : height - 1 - y) * width + x;
    if (codes[at]) throw new UserError('import.cellTwice', { name, line });
    codes[at] = code | LISTED;
  }
  return fromWallCodes(width, height, (x, y) => codes[y * width + x]);
}
