import { randomFloorCell } from '#main/engine/carving/floor';
import type { Site } from '#main/engine/carving/generator';
import { FINE_CHOICES, FINE_SLOTS } from '#main/engine/random/random';
import type { Cell } from '#shared/grid/grid';
import type { TiledGrid } from '#shared/grid/tiled/tiled-grid';

const BATCH = 1024;

/** The backtracker's maze on tiles, for when nobody watches: the same draws in batches, and a stack of forks alone. */
export function backtrackTilesQuickly({ grid, random }: Site<TiledGrid>): void {
  const isRock = new Uint8Array(grid.size);
  for (let cell = 0; cell < isRock.length; cell++) isRock[cell] = grid.isSolid(cell) ? 0 : 1;
  // The first entry is their number. Under the root lies cell 0, which ends the work.
  const forks = new Int32Array(grid.size + 2);
  forks[0] = 2;
  const draws = new Int32Array(BATCH);
  let cell = randomFloorCell(grid, random);
  isRock[cell] = 0;
  while (cell > 0) {
    random.fill(draws);
    cell = dig(grid, isRock, forks, draws, cell);
  }
}

/** Carves a cell for each draw, and returns where it has got to. A missing neighbour is the cell itself, which is no rock. */
function dig(
  { patterns, offsets, backs, opened, degree }: TiledGrid,
  isRock: Uint8Array,
  forks: Int32Array,
  draws: Int32Array,
  from: Cell,
): Cell {
  const hasSix = degree > 4;
  let cell = from | 0;
  let forked = forks[0];
  for (let used = 0; used < draws.length && cell > 0; ) {
    const at = patterns[cell];
    let rock =
      isRock[(cell + offsets[at]) | 0] |
      (isRock[(cell + offsets[at + 1]) | 0] << 1) |
      (isRock[(cell + offsets[at + 2]) | 0] << 2) |
      (isRock[(cell + offsets[at + 3]) | 0] << 3);
    if (hasSix) rock |= (isRock[(cell + offsets[at + 4]) | 0] << 4) | (isRock[(cell + offsets[at + 5]) | 0] << 5);
    if (rock === 0) {
      cell = forks[--forked];
      continue;
    }
    const way = FINE_CHOICES[rock * FINE_SLOTS + (((draws[used++] >>> 8) * FINE_SLOTS) >>> 24)];
    forks[forked] = cell;
    // It stays on the stack if it has more than one way to go.
    forked += (0 - (rock & (rock - 1))) >>> 31;
    opened[cell] |= 1 << way;
    cell = (cell + offsets[at + way]) | 0;
    opened[cell] = 1 << backs[at + way];
    isRock[cell] = 0;
  }
  forks[0] = forked;
  return cell;
}
