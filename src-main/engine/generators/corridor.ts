import type { Cell, Direction } from '../../../src-shared/grid/grid';
import type { Mark } from '../../../src-shared/recording/recording';
import { breakThrough } from './carving';
import type { Site } from './generator';

/** Lays one cell of a pattern, open in the direction given if there is floor on both sides. */
export function layCell({ grid, recorder }: Site, cell: Cell, direction: Direction, isOpen: boolean, mark: Mark): void {
  if (grid.isSolid(cell)) return;
  const next = grid.neighbour(cell, direction);
  if (isOpen && !grid.isSolid(next)) {
    breakThrough(grid.cells, cell, next, direction);
    recorder?.touch(next);
  }
  recorder?.mark(cell, mark);
  recorder?.step(cell);
}
