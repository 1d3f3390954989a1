import type { Grid } from '#shared/grid/grid';
import { EAST_OPEN, SOLID, SOUTH_OPEN, SquareGrid } from '#shared/grid/square/square-grid';

/** Whether the maze's only walls are solid cells. In other mazes, solid cells are the space outside the shape. */
export function isTileMaze(grid: Grid): boolean {
  if (!(grid instanceof SquareGrid)) return false;
  const { cells, stride, topLeft, bottomRight } = grid;
  for (let cell = topLeft; cell <= bottomRight; cell++) {
    const own = cells[cell];
    if (own & SOLID) continue;
    if (!(own & EAST_OPEN || cells[cell + 1] & SOLID)) return false;
    if (!(own & SOUTH_OPEN || cells[cell + stride] & SOLID)) return false;
  }
  return true;
}
