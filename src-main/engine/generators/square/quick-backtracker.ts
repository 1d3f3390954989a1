import { randomWalkableCell } from '#main/engine/carving/floor';
import type { CarvingContext } from '#main/engine/carving/generator';
import { CHOICES, SLOTS } from '#main/engine/random/random';
import { PROGRESS_MASK } from '#main/engine/recording/observers';
import type { Cell } from '#shared/grid/grid';
import { OPEN_BITS, openBitOf, SOLID, type SquareGrid } from '#shared/grid/square/square-grid';

const BATCH = 1024;
const DONE = -1;
/** Temporary bits in a cell's byte: whether it is carved, and the direction in which it was entered. */
const ENTERED = 0x80;
const ENTRY_SHIFT = 2;

/** Makes the same maze as `Backtracker`, faster, when nothing is recorded: each move is one table look-up. */
export function backtrackQuickly({ grid, random, progress }: CarvingContext<SquareGrid>): void {
  const root = randomWalkableCell(grid, random);
  grid.cells[root] = ENTERED;
  const moves = tabulateMoves(grid);
  const draws = new Int32Array(BATCH);
  for (let cell = root, carved = BATCH; cell !== DONE; carved += BATCH) {
    random.fill(draws);
    cell = carveBatch(grid, moves, draws, root, cell);
    if ((carved & PROGRESS_MASK) === 0) progress?.(Math.min(1, carved / grid.area));
  }
  grid.clearBits(~(OPEN_BITS | SOLID));
}

/** Packs each move: the offset to the next cell (from bit 16), its byte (8-15), and the current cell's new bit. */
function tabulateMoves({ offsets }: SquareGrid): Int32Array {
  return Int32Array.from(CHOICES, (direction) => {
    const offset = offsets[direction];
    const entered = ENTERED | (direction << ENTRY_SHIFT);
    return (offset << 16) | (entered << 8) | (openBitOf(direction) << (offset < 0 ? 8 : 0));
  });
}

/** Carves one cell per random number, and returns the current cell. `| 0` avoids overflow checks. */
function carveBatch(
  { cells, stride, offsets }: SquareGrid,
  moves: Int32Array,
  draws: Int32Array,
  root: Cell,
  from: Cell,
): Cell {
  const row = stride | 0;
  const end = root | 0;
  let cell = from | 0;
  for (let used = 0; used < draws.length; ) {
    // Subtracting 1 from a byte of 0 sets all the bits above the byte.
    const unvisited =
      (((cells[(cell - row) | 0] - 1) & 0x100) |
        ((cells[(cell + 1) | 0] - 1) & 0x200) |
        (((cells[(cell + row) | 0] - 1) & 0x400) | ((cells[(cell - 1) | 0] - 1) & 0x800))) >>
      8;
    if (unvisited) {
      const move = moves[unvisited * SLOTS + (((draws[used++] >>> 8) * SLOTS) >>> 24)];
      cells[cell] |= move;
      cell = (cell + (move >> 16)) | 0;
      cells[cell] = move >> 8;
    } else if (cell === end) return DONE;
    else cell = (cell - offsets[(cells[cell] >> ENTRY_SHIFT) & 3]) | 0;
  }
  return cell;
}
