import type { CarvingContext } from '#main/engine/carving/generator';
import { scaleDraw } from '#main/engine/random/random';
import { EAST_OPEN, SOUTH_OPEN, type SquareGrid } from '#shared/grid/square/square-grid';

const BATCH = 1024;
/** The most random numbers that one turn of the loop uses. */
const DRAWS_PER_TURN = 5;

/**
 * Makes the same maze as `RoomDivider`, faster, for a rectangle with default options and no recording. The grid starts
 * with all walls closed, so a split only opens one door, and a room one cell wide is opened as a corridor.
 */
export class QuickDivision {
  /** Three numbers per waiting room: its top-left cell, width and height. */
  private readonly rooms: Int32Array;
  private readonly draws = new Int32Array(BATCH);
  private waiting = 3;
  private finished = 0;

  constructor(private readonly context: CarvingContext<SquareGrid>) {
    const { topLeft, width, height } = context.grid;
    this.rooms = new Int32Array(3 * (width + height));
    this.rooms.set([topLeft, width, height]);
  }

  run(): void {
    const { grid, random, progress } = this.context;
    for (let used = BATCH, batches = 1; this.waiting > 0; batches++) {
      this.draws.copyWithin(0, used);
      random.fill(this.draws.subarray(BATCH - used));
      used = this.divide();
      if ((batches & 0xff) === 0) progress?.(this.finished / grid.area);
    }
  }

  /** Runs until the rooms or the random numbers run out, and returns how many it used. `| 0` avoids overflow checks. */
  private divide(): number {
    const { rooms, draws } = this;
    const { cells, stride } = this.context.grid;
    let waiting = this.waiting - 3;
    let corner = rooms[waiting];
    let width = rooms[waiting + 1];
    let height = rooms[waiting + 2];
    let finished = 0;
    let used = 0;
    while (used <= BATCH - DRAWS_PER_TURN) {
      // This tests whether either side is 1. Bit masks replace branches throughout, to avoid mispredictions.
      if (((width - 2) | (height - 2)) < 0) {
        const vertical = (width - 2) >> 31;
        const along = 1 + ((stride - 1) & vertical);
        const side = EAST_OPEN - vertical;
        const length = (width + height - 1) | 0;
        for (let left = length, cell = corner; left > 1; left--, cell = (cell + along) | 0) cells[cell] |= side;
        finished = (finished + length) | 0;
      } else if (((width + height) | 0) <= 5) {
        // A shortcut for 2 x 3 and 2 x 2, the commonest rooms. Cutting a corridor off a 2 x 3 room leaves 2 x 2.
        if (width !== height) {
          const vertical = (height - width) >> 31;
          const across = stride ^ ((stride ^ 1) & vertical);
          const farEnd = draws[used] >> 31;
          cells[(corner + ((2 * across) & farEnd)) | 0] |= EAST_OPEN - vertical;
          const door = (across & farEnd) + ((across ^ stride ^ 1) & (draws[used + 1] >> 31));
          cells[(corner + door) | 0] |= SOUTH_OPEN + vertical;
          corner = (corner + (across & ~farEnd)) | 0;
          used = (used + 2) | 0;
          finished = (finished + 2) | 0;
        }
        // A 2 x 2 room becomes two corridors and a door.
        const vertical = draws[used] >> 31;
        const across = stride ^ ((stride ^ 1) & vertical);
        cells[corner] |= EAST_OPEN - vertical;
        cells[(corner + across) | 0] |= EAST_OPEN - vertical;
        cells[(corner + ((across ^ stride ^ 1) & (draws[used + 2] >> 31))) | 0] |= SOUTH_OPEN + vertical;
        used = (used + 3) | 0;
        finished = (finished + 4) | 0;
      } else {
        // Each is -1 or 0. A square room takes a random number to choose its wall's direction.
        const square = ((width ^ height) - 1) >> 31;
        const vertical = ((draws[used] & square) | (height - width)) >> 31;
        used = (used - square) | 0;
        const swap = (width ^ height) & vertical;
        const across = stride ^ ((stride ^ 1) & vertical);
        const before = 1 + scaleDraw(draws[used], (height ^ swap) - 1);
        const gap = scaleDraw(draws[used + 1], width ^ swap);
        used = (used + 2) | 0;
        const beyond = (corner + Math.imul(before, across)) | 0;
        cells[(beyond - across + Math.imul(gap, across ^ stride ^ 1)) | 0] |= SOUTH_OPEN + vertical;
        rooms[waiting] = beyond;
        rooms[waiting + 1] = width - (before & vertical);
        rooms[waiting + 2] = height - (before & ~vertical);
        waiting = (waiting + 3) | 0;
        width ^= (width ^ before) & vertical;
        height ^= (height ^ before) & ~vertical;
        continue;
      }
      waiting = (waiting - 3) | 0;
      if (waiting < 0) break;
      corner = rooms[waiting];
      width = rooms[waiting + 1];
      height = rooms[waiting + 2];
    }
    if (waiting >= 0) rooms.set([corner, width, height], waiting);
    this.waiting = waiting + 3;
    this.finished += finished;
    return used;
  }
}
