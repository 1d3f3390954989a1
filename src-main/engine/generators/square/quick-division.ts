import type { Site } from '#main/engine/carving/generator';
import { scaleDraw } from '#main/engine/random/random';
import { EAST_OPEN, SOUTH_OPEN, type SquareGrid } from '#shared/grid/square/square-grid';

const BATCH = 1024;
/** The most that one turn of the loop takes. */
const DRAWS_PER_TURN = 5;

/**
 * The maze that division makes of a plain rectangle with its default options, for when nobody watches. The grid stays
 * walled, so a split opens one door where it would raise a whole wall, and each corridor is opened at the end.
 */
export class QuickDivision {
  /** Three numbers per waiting room: its top-left cell, width and height. */
  private readonly rooms: Int32Array;
  private readonly draws = new Int32Array(BATCH);
  private waiting = 3;
  private finished = 0;

  constructor(private readonly site: Site<SquareGrid>) {
    const { topLeft, width, height } = site.grid;
    this.rooms = new Int32Array(3 * (width + height));
    this.rooms.set([topLeft, width, height]);
  }

  run(): void {
    const { grid, random, progress } = this.site;
    for (let used = BATCH, batches = 1; this.waiting > 0; batches++) {
      this.draws.copyWithin(0, used);
      random.fill(this.draws.subarray(BATCH - used));
      used = this.divide();
      if ((batches & 0xff) === 0) progress?.(this.finished / grid.area);
    }
  }

  /** Goes on until the rooms or the draws run out, and returns how many draws it used. `| 0` spares overflow checks. */
  private divide(): number {
    const { rooms, draws } = this;
    const { cells, stride } = this.site.grid;
    let waiting = this.waiting - 3;
    let corner = rooms[waiting];
    let width = rooms[waiting + 1];
    let height = rooms[waiting + 2];
    let finished = 0;
    let used = 0;
    while (used <= BATCH - DRAWS_PER_TURN) {
      // One test for "either side is 1", and masks in place of branches throughout: they would mispredict.
      if (((width - 2) | (height - 2)) < 0) {
        const upright = (width - 2) >> 31;
        const along = 1 + ((stride - 1) & upright);
        const side = EAST_OPEN - upright;
        const length = (width + height - 1) | 0;
        for (let left = length, cell = corner; left > 1; left--, cell = (cell + along) | 0) cells[cell] |= side;
        finished = (finished + length) | 0;
      } else if (((width + height) | 0) <= 5) {
        // The commonest rooms in one go, as the split below would make them. One of 2 x 3 loses a corridor at an end.
        if (width !== height) {
          const upright = (height - width) >> 31;
          const across = stride ^ ((stride ^ 1) & upright);
          const farEnd = draws[used] >> 31;
          cells[(corner + ((2 * across) & farEnd)) | 0] |= EAST_OPEN - upright;
          const door = (across & farEnd) + ((across ^ stride ^ 1) & (draws[used + 1] >> 31));
          cells[(corner + door) | 0] |= SOUTH_OPEN + upright;
          corner = (corner + (across & ~farEnd)) | 0;
          used = (used + 2) | 0;
          finished = (finished + 2) | 0;
        }
        // One of 2 x 2 is two corridors and a door.
        const upright = draws[used] >> 31;
        const across = stride ^ ((stride ^ 1) & upright);
        cells[corner] |= EAST_OPEN - upright;
        cells[(corner + across) | 0] |= EAST_OPEN - upright;
        cells[(corner + ((across ^ stride ^ 1) & (draws[used + 2] >> 31))) | 0] |= SOUTH_OPEN + upright;
        used = (used + 3) | 0;
        finished = (finished + 4) | 0;
      } else {
        // All ones for a square, which takes a draw to choose its wall, and for a wall from north to south.
        const square = ((width ^ height) - 1) >> 31;
        const upright = ((draws[used] & square) | (height - width)) >> 31;
        used = (used - square) | 0;
        const swap = (width ^ height) & upright;
        const across = stride ^ ((stride ^ 1) & upright);
        const before = 1 + scaleDraw(draws[used], (height ^ swap) - 1);
        const gap = scaleDraw(draws[used + 1], width ^ swap);
        used = (used + 2) | 0;
        const beyond = (corner + Math.imul(before, across)) | 0;
        cells[(beyond - across + Math.imul(gap, across ^ stride ^ 1)) | 0] |= SOUTH_OPEN + upright;
        rooms[waiting] = beyond;
        rooms[waiting + 1] = width - (before & upright);
        rooms[waiting + 2] = height - (before & ~upright);
        waiting = (waiting + 3) | 0;
        width ^= (width ^ before) & upright;
        height ^= (height ^ before) & ~upright;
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
