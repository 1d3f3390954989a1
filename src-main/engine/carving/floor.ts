import type { Cell } from '../../../src-shared/grid/grid';
import { SOLID, type SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Mark } from '../../../src-shared/recording/recording';
import type { Site } from './generator';

/** The start of a maze. */
export function firstFloorCell(grid: SquareGrid): Cell {
  let cell = grid.topLeft;
  while (grid.isSolid(cell)) cell++;
  return cell;
}

/** The default exit of a maze. */
export function lastFloorCell(grid: SquareGrid): Cell {
  let cell = grid.bottomRight;
  while (grid.isSolid(cell)) cell--;
  return cell;
}

export function countFloor({ cells }: SquareGrid): number {
  let floor = 0;
  for (let cell = 0; cell < cells.length; cell++) floor += (~cells[cell] & SOLID) >> 4;
  return floor;
}

/** Whether a mask has made any cell solid. Call it before carving, since it looks for the exact byte. */
export function isMasked(grid: SquareGrid): boolean {
  // Every row ends at the frame, so the native search stops there at the latest.
  for (let y = 0; y < grid.height; y++) {
    const first = grid.cellAt(0, y);
    if (grid.cells.indexOf(SOLID, first) < first + grid.width) return true;
  }
  return false;
}

/** Marks the floor among the cells from `first` up to, but not including, `end`. */
export function markFloor({ grid, recorder }: Site, first: Cell, end: Cell, mark: Mark): void {
  for (let cell = first; recorder && cell < end; cell++) if (!grid.isSolid(cell)) recorder.mark(cell, mark);
}
