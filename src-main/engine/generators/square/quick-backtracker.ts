import type { Cell } from '../../../../src-shared/grid/grid';
import { CARDINALS } from '../../../../src-shared/grid/square/cardinals';
import type { SquareGrid } from '../../../../src-shared/grid/square/square-grid';
import { entryDirection, tunnel } from '../../carving/digger';
import type { Site } from '../../carving/generator';
import { CHOICES, SLOTS } from '../../random/random';
import { PROGRESS_MASK } from '../../recording/observers';

const BATCH = 1024;
const DONE = -1;

/** The backtracker's maze for when nobody watches: the same draws, taken in batches, and one look-up for each move. */
export function backtrackQuickly({ grid, random, progress }: Site, root: Cell): void {
  const moves = tabulateMoves(grid);
  const draws = new Int32Array(BATCH);
  for (let cell = root, carved = BATCH; cell !== DONE; carved += BATCH) {
    random.fill(draws);
    cell = dig(grid, moves, draws, root, cell);
    if ((carved & PROGRESS_MASK) === 0) progress?.(Math.min(1, carved / grid.area));
  }
}

/** For each of `CHOICES`: the offset to the next cell, above that cell's byte, above the byte that the cell left gains. */
function tabulateMoves({ offsets }: SquareGrid): Int32Array {
  const moves = CARDINALS.map((direction) => {
    const pair = new Uint8Array(2);
    tunnel(pair, 0, 1, direction);
    return (offsets[direction] << 16) | (pair[1] << 8) | pair[0];
  });
  return Int32Array.from(CHOICES, (direction) => moves[direction]);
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
    // As `rockAround`: subtracting 1 from a byte of 0 sets all the bits above the byte.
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
    else cell = (cell - offsets[entryDirection(cells, cell)]) | 0;
  }
  return cell;
}
