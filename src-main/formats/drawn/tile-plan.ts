import { EAST_OPEN, type Grid, SOLID, SOUTH_OPEN } from '../../../src-shared/maze/grid';

/** Opens a passage between all neighbouring tiles that are not solid. */
export function joinFloor(grid: Grid): void {
  const { cells, stride } = grid;
  for (let cell = grid.topLeft, last = grid.bottomRight; cell <= last; cell++) {
    if (cells[cell] & SOLID) continue;
    cells[cell] = (cells[cell + 1] & SOLID ? 0 : EAST_OPEN) | (cells[cell + stride] & SOLID ? 0 : SOUTH_OPEN);
  }
}

/** The value that occurs most often; of several, the first to get there. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  let best = values[0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}
