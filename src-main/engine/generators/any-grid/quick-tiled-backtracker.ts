import { randomWalkableCell } from '#main/engine/carving/floor';
import type { CarvingContext } from '#main/engine/carving/generator';
import { FINE_CHOICES, FINE_SLOTS } from '#main/engine/random/random';
import type { Cell } from '#shared/grid/grid';
import type { TiledGrid } from '#shared/grid/tiled/tiled-grid';

const BATCH = 1024;

/** Makes the same maze as `Backtracker`, faster, when nothing is recorded. It stacks only cells that are forks. */
export function backtrackTilesQuickly({ grid, random }: CarvingContext<TiledGrid>): void {
  const isUnvisited = new Uint8Array(grid.size);
  for (let cell = 0; cell < isUnvisited.length; cell++) isUnvisited[cell] = grid.isSolid(cell) ? 0 : 1;
  // `forks[0]` is the stack's height. The bottom entry is cell 0, and popping it ends the work.
  const forks = new Int32Array(grid.size + 2);
  forks[0] = 2;
  const draws = new Int32Array(BATCH);
  let cell = randomWalkableCell(grid, random);
  isUnvisited[cell] = 0;
  while (cell > 0) {
    random.fill(draws);
    cell = carveBatch(grid, isUnvisited, forks, draws, cell);
  }
}

/** Carves a cell per random number, and returns the last. A missing neighbour has offset 0, so it looks carved. */
function carveBatch(
  { patterns, offsets, backs, opened, degree }: TiledGrid,
  isUnvisited: Uint8Array,
  forks: Int32Array,
  draws: Int32Array,
  from: Cell,
): Cell {
  const hasSix = degree > 4;
  let cell = from | 0;
  let forked = forks[0];
  for (let used = 0; used < draws.length && cell > 0; ) {
    const at = patterns[cell];
    let unvisited =
      isUnvisited[(cell + offsets[at]) | 0] |
      (isUnvisited[(cell + offsets[at + 1]) | 0] << 1) |
      (isUnvisited[(cell + offsets[at + 2]) | 0] << 2) |
      (isUnvisited[(cell + offsets[at + 3]) | 0] << 3);
    if (hasSix)
      unvisited |= (isUnvisited[(cell + offsets[at + 4]) | 0] << 4) | (isUnvisited[(cell + offsets[at + 5]) | 0] << 5);
    if (unvisited === 0) {
      cell = forks[--forked];
      continue;
    }
    const way = FINE_CHOICES[unvisited * FINE_SLOTS + (((draws[used++] >>> 8) * FINE_SLOTS) >>> 24)];
    forks[forked] = cell;
    // The cell stays on the stack only if it has more than one unvisited neighbour.
    forked += (0 - (unvisited & (unvisited - 1))) >>> 31;
    opened[cell] |= 1 << way;
    cell = (cell + offsets[at + way]) | 0;
    opened[cell] = 1 << backs[at + way];
    isUnvisited[cell] = 0;
  }
  forks[0] = forked;
  return cell;
}
