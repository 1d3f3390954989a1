import { EAST_OPEN, SOLID, SOUTH_OPEN, type SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Random } from '../random/random';

/** Makes each inner wall weak with the given chance. */
export function weakenWalls(grid: SquareGrid, percent: number, random: Random): void {
  const { cells, stride, bottomRight } = grid;
  const threshold = Math.round((percent / 100) * 0x10000);
  for (let cell = grid.topLeft; cell <= bottomRight; cell++) {
    const bits = cells[cell];
    if (bits & SOLID) continue;
    // One draw serves both sides, and sign bits stand in for branches that would mispredict.
    const draw = random.bits();
    let chosen = (((draw & 0xffff) - threshold) >>> 31) | ((((draw >>> 16) - threshold) >>> 31) << 1);
    if (cells[cell + 1] & SOLID) chosen &= ~EAST_OPEN;
    if (cells[cell + stride] & SOLID) chosen &= ~SOUTH_OPEN;
    // A side's weak bit lies two above its open bit.
    cells[cell] = bits | ((chosen & ~bits) << 2);
  }
}
