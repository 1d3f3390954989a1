import type { Cell, Direction, DirectionSet } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Random } from '../random/random';

/** Scratch bit: the cell is part of the maze. A byte of 0 therefore means untouched rock. */
export const CARVED = 0x80;
/** Scratch bits 2 and 3: the direction that a cell was entered in, which stands in for a stack. */
const ENTRY_SHIFT = 2;

/** By direction, the passage bit that the cell left and the cell entered each gain: a nibble each. */
const BIT_WHEN_LEAVING = 0x0210;
const BIT_WHEN_ENTERING = 0x1002;

/** The directions of a cell's untouched neighbours. Arithmetic, since random branches mispredict. */
export function rockAround(cells: Uint8Array, stride: number, cell: Cell): DirectionSet {
  return (
    ((cells[cell - stride] - 1) >>> 31) |
    (((cells[cell + 1] - 1) >>> 31) << 1) |
    (((cells[cell + stride] - 1) >>> 31) << 2) |
    (((cells[cell - 1] - 1) >>> 31) << 3)
  );
}

/** Digs from `cell` into its untouched neighbour `next`, which remembers the way back. */
export function tunnel(cells: Uint8Array, cell: Cell, next: Cell, direction: Direction): void {
  cells[cell] |= (BIT_WHEN_LEAVING >> (direction * 4)) & 3;
  cells[next] = CARVED | (direction << ENTRY_SHIFT) | ((BIT_WHEN_ENTERING >> (direction * 4)) & 3);
}

/** Opens the wall between two neighbours and changes nothing else. */
export function breakThrough(cells: Uint8Array, cell: Cell, next: Cell, direction: Direction): void {
  cells[cell] |= (BIT_WHEN_LEAVING >> (direction * 4)) & 3;
  cells[next] |= (BIT_WHEN_ENTERING >> (direction * 4)) & 3;
}

/** Leaves an arrow in the cell, for `entryDirection` to read. */
export function pointTo(cells: Uint8Array, cell: Cell, direction: Direction): void {
  cells[cell] = (cells[cell] & ~(3 << ENTRY_SHIFT)) | (direction << ENTRY_SHIFT);
}

/** The direction in which `tunnel` dug into the cell, or the arrow that `pointTo` left. */
export function entryDirection(cells: Uint8Array, cell: Cell): Direction {
  return (cells[cell] >> ENTRY_SHIFT) & 3;
}

export function randomFloorCell(grid: SquareGrid, random: Random): Cell {
  for (;;) {
    const cell = grid.cellAt(random.below(grid.width), random.below(grid.height));
    if (!grid.isSolid(cell)) return cell;
  }
}
