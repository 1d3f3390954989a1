import { randomFloorCell } from '#main/engine/carving/floor';
import type { Site } from '#main/engine/carving/generator';
import { CHOICES, SLOTS } from '#main/engine/random/random';
import { PROGRESS_MASK } from '#main/engine/recording/observers';
import type { Cell } from '#shared/grid/grid';
import { OPEN_BITS, openBitOf, SOLID, type SquareGrid } from '#shared/grid/square/square-grid';

const BATCH = 1024;
const DONE = -1;
/** While it works, a cell's byte also says that it is carved and, in two bits, the direction it was entered in. */
const ENTERED = 0x80;
const ENTRY_SHIFT = 2;

/** The backtracker's maze on squares, for when nobody watches: the same draws in batches, and one look-up a move. */
export function backtrackQuickly({ grid, random, progress }: Site<SquareGrid>): void {
  const root = randomFloorCell(grid, random);
  grid.cells[root] = ENTERED;
  const moves = tabulateMoves(grid);
  const draws = new Int32Array(BATCH);
  for (let cell = root, carved = BATCH; cell !== DONE; carved += BATCH) {
    random.fill(draws);
    cell = dig(grid, moves, draws, root, cell);
    if ((carved & PROGRESS_MASK) === 0) progress?.(Math.min(1, carved / grid.area));
  }
  grid.clearBits(~(OPEN_BITS | SOLID));
}

/** For each of `CHOICES`: the offset to the next cell, above that cell's byte, above the bit that the cell left gains. */
function tabulateMoves({ offsets }: SquareGrid): Int32Array {
  return Int32Array.from(CHOICES, (direction) => {
    const offset = offsets[direction];
    const entered = ENTERED | (direction << ENTRY_SHIFT);
    return (offset << 16) | (entered << 8) | (openBitOf(direction) << (offset < 0 ? 8 : 0));
  });
}

/** Carves a cell for each draw, and returns where it has got to. `| 0` spares the overflow checks. */
function dig(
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
    const rock =
      (((cells[(cell - row) | 0] - 1) & 0x100) |
        ((cells[(cell + 1) | 0] - 1) & 0x200) |
        (((cells[(cell + row) | 0] - 1) & 0x400) | ((cells[(cell - 1) | 0] - 1) & 0x800))) >>
      8;
    if (rock) {
      const move = moves[rock * SLOTS + (((draws[used++] >>> 8) * SLOTS) >>> 24)];
      cells[cell] |= move;
      cell = (cell + (move >> 16)) | 0;
      cells[cell] = move >> 8;
    } else if (cell === end) return DONE;
    else cell = (cell - offsets[(cells[cell] >> ENTRY_SHIFT) & 3]) | 0;
  }
  return cell;
}
