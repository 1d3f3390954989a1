import { markWalkable } from '#main/engine/carving/cell-carver';
import type { CarvingContext, SquareGenerator } from '#main/engine/carving/generator';
import { PROGRESS_MASK, type Structure } from '#main/engine/recording/observers';
import type { Cell } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { EAST_OPEN, SOUTH_OPEN, type SquareGrid } from '#shared/grid/square/square-grid';
import type { LegendEntry, OptionSpec } from '#shared/ipc/catalogue';
import { Mark } from '#shared/recording/recording';
import { type Entry, entryOf, type Line } from '#shared/recording/trace';
import { QuickDivision } from './quick-division';
import { isMasked, joinRegions } from './regions';

export class Division implements SquareGenerator {
  readonly id = 'division';
  readonly title = 'Recursive division';
  readonly summary = 'Splits an empty room with walls that each have one gap, then splits the smaller rooms.';
  readonly options: readonly OptionSpec[] = [
    {
      kind: 'choice',
      id: 'walls',
      title: 'Walls per split',
      initial: 'one',
      choices: [
        { id: 'one', title: 'One' },
        { id: 'two', title: 'Two, crossing' },
      ],
    },
    { kind: 'number', id: 'min-room', title: 'Smallest room, in cells', min: 1, max: 50, initial: 1 },
  ];
  readonly legend: readonly LegendEntry[] = [{ id: 'room', title: 'A room still to divide', mark: Mark.Room }];
  readonly needsSquares = true;

  carve(context: CarvingContext<SquareGrid>): undefined {
    const { options, recorder } = context;
    const plain = options.walls === 'one' && options['min-room'] === 1 && !recorder && !isMasked(context);
    (plain ? new QuickDivision(context) : new RoomDivider(context)).run();
  }
}

const NO_GAP = -1;

class RoomDivider implements Structure {
  /** Three numbers per waiting room: its top-left cell, width and height. */
  private readonly rooms: Int32Array;
  private waiting = 0;
  private finished = 0;
  private readonly minRoom: number;
  /** For the tracer: the room that is being divided, and its first part, which is taken next without being queued. */
  private current = entryOf(0);
  private firstPart: Entry | undefined;

  constructor(private readonly context: CarvingContext<SquareGrid>) {
    // Every split shortens a side, and leaves at most three rooms waiting for two sides.
    this.rooms = new Int32Array(6 * (context.grid.width + context.grid.height));
    this.minRoom = Number(context.options['min-room']);
  }

  get length(): number {
    return this.waiting / 3 + (this.firstPart ? 1 : 0);
  }

  *entries(): Iterable<Entry> {
    const { rooms } = this;
    if (this.firstPart) yield this.firstPart;
    for (let at = this.waiting - 3; at >= 0; at -= 3) yield this.roomAt(rooms[at], rooms[at + 1], rooms[at + 2]);
  }

  run(): void {
    const { grid, recorder, progress, options } = this.context;
    const crossing = options.walls === 'two';
    const masked = isMasked(this.context);
    if (masked) grid.openFloor();
    else grid.removeInnerWalls();
    recorder?.begin(grid, Mark.Room, true);
    this.queue(grid.topLeft, grid.width, grid.height);
    recorder?.tracer?.watch('division', this);
    recorder?.tracer?.ran('start');
    for (let visits = 1; this.waiting > 0; visits++) {
      this.divideNext(crossing);
      if ((visits & (PROGRESS_MASK >> 2)) === 0) progress?.(this.finished / grid.area);
    }
    recorder?.tracer?.ran('done');
    // A gap that falls on a solid cell leaves two rooms apart.
    if (masked) joinRegions(this.context);
  }

  /** Divides a room, then its first part, and so on. For speed, the room stays in local variables. */
  private divideNext(crossing: boolean): void {
    const { rooms, minRoom } = this;
    const { grid, random, recorder } = this.context;
    const { cells, stride } = grid;
    let height = rooms[--this.waiting];
    let width = rooms[--this.waiting];
    const corner = rooms[--this.waiting];
    if (recorder) this.showTaken(corner, width, height);
    // A corridor has nothing to divide: a wall across it would be all gap.
    while (width > 1 && height > 1 && (width >= 2 * minRoom || height >= 2 * minRoom)) {
      if (crossing && Math.min(width, height) >= 2 * minRoom) {
        this.divideInFour(corner, width, height);
        this.showLine('add');
        return;
      }
      // `vertical` is -1 for a north-south wall, else 0. Bit masks replace branches, which would be mispredicted.
      const vertical = (width === height ? random.bits() : height - width) >> 31;
      const swap = (width ^ height) & vertical;
      const length = width ^ swap;
      const across = stride ^ ((stride ^ 1) & vertical);
      const along = across ^ stride ^ 1;
      const side = SOUTH_OPEN + vertical;
      const before = this.cut(height ^ swap);
      const beyond = corner + before * across;
      closeLine(cells, beyond - across, along, side, length, random.below(length));
      if (recorder) this.showWall(beyond - across, along, length);
      this.queue(beyond, width - (before & vertical), height - (before & ~vertical));
      width ^= (width ^ before) & vertical;
      height ^= (height ^ before) & ~vertical;
      if (recorder) this.showFirstPart(corner, width, height);
    }
    this.finish(corner, width, height);
  }

  private divideInFour(corner: Cell, width: number, height: number): void {
    const { random, grid } = this.context;
    const left = this.cut(width);
    const top = this.cut(height);
    const lower = corner + top * grid.stride;
    // Three gaps join four rooms; a fourth would make a loop.
    const closedArm = random.below(4);
    const gap = (arm: number, length: number): number => (arm === closedArm ? NO_GAP : random.below(length));
    this.raiseWall(corner + left - 1, EAST_OPEN, top, gap(0, top));
    this.raiseWall(lower + left - 1, EAST_OPEN, height - top, gap(1, height - top));
    this.raiseWall(lower - grid.stride, SOUTH_OPEN, left, gap(2, left));
    this.raiseWall(lower - grid.stride + left, SOUTH_OPEN, width - left, gap(3, width - left));
    this.queue(lower + left, width - left, height - top);
    this.queue(lower, left, height - top);
    this.queue(corner + left, width - left, top);
    this.queue(corner, left, top);
  }

  /** How many cells lie before a wall, leaving a whole room on either side. */
  private cut(length: number): number {
    return this.minRoom + this.context.random.below(length - 2 * this.minRoom + 1);
  }

  private raiseWall(first: Cell, side: number, length: number, gap: number): void {
    const { grid, recorder } = this.context;
    const along = side === EAST_OPEN ? grid.stride : 1;
    closeLine(grid.cells, first, along, side, length, gap);
    if (recorder) this.showWall(first, along, length);
  }

  private queue(corner: Cell, width: number, height: number): void {
    const { rooms, waiting } = this;
    rooms[waiting] = corner;
    rooms[waiting + 1] = width;
    rooms[waiting + 2] = height;
    this.waiting = waiting + 3;
  }

  private finish(corner: Cell, width: number, height: number): void {
    this.finished += width * height;
    if (this.context.recorder) this.showFinished(corner, width, height);
  }

  private roomAt(corner: Cell, width: number, height: number): Entry {
    return entryOf(corner, corner + (height - 1) * this.context.grid.stride + width - 1);
  }

  private showLine(line: Line): void {
    this.context.recorder?.tracer?.ran(line, this.current.cell, this.current.other);
  }

  private showTaken(corner: Cell, width: number, height: number): void {
    this.firstPart = undefined;
    this.current = this.roomAt(corner, width, height);
    this.showLine('take');
  }

  private showFirstPart(corner: Cell, width: number, height: number): void {
    this.firstPart = this.roomAt(corner, width, height);
    this.showLine('add');
    this.showTaken(corner, width, height);
  }

  private showWall(first: Cell, along: number, length: number): void {
    const { grid, recorder } = this.context;
    for (let at = 0, cell = first; at < length; at++, cell += along) {
      if (grid.isSolid(cell)) continue;
      recorder?.side(cell, along === 1 ? Cardinal.South : Cardinal.East);
      this.showLine('open');
      recorder?.step(cell);
    }
  }

  private showFinished(corner: Cell, width: number, height: number): void {
    const { stride } = this.context.grid;
    for (let y = 0, first = corner; y < height; y++, first += stride)
      markWalkable(this.context, first, first + width, Mark.Plain);
    this.showLine('skip');
  }
}

/** Closes one side of a line of cells. Walls run between cells, so a later one cannot block an earlier gap. */
function closeLine(cells: Uint8Array, first: Cell, along: number, side: number, length: number, gap: number): void {
  // The gap gets its old bits back, so a gap next to a solid cell stays closed.
  const door = gap === NO_GAP ? 0 : first + gap * along;
  const doorBits = cells[door];
  for (let at = 0, cell = first; at < length; at++, cell += along) cells[cell] &= ~side;
  cells[door] = doorBits;
}
