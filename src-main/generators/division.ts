import type { LegendEntry, OptionSpec } from '../../src-shared/ipc/catalogue';
import { type Cell, EAST_OPEN, SOLID, SOUTH_OPEN } from '../../src-shared/maze/grid';
import { Mark } from '../../src-shared/recording/recording';
import { WordList } from '../../src-shared/util/lists';
import { PROGRESS_MASK } from '../recording/observers';
import { isMasked, markFloor } from './floor';
import type { Generator, Site } from './generator';
import { joinPieces } from './join-pieces';

export class Division implements Generator {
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

  carve(site: Site): undefined {
    new RoomDivider(site).run();
  }
}

const NO_GAP = -1;

class RoomDivider {
  /** Three numbers per waiting room: its top-left cell, width and height. */
  private readonly rooms = new WordList();
  private readonly minRoom: number;

  constructor(private readonly site: Site) {
    this.minRoom = Number(site.options['min-room']);
  }

  run(): void {
    const { rooms, minRoom } = this;
    const { grid, random, recorder, progress, options } = this.site;
    const crossing = options.walls === 'two';
    const masked = isMasked(grid);
    if (masked) this.openFloor();
    else grid.removeInnerWalls();
    recorder?.begin(grid, Mark.Room, true);
    this.queue(grid.topLeft, grid.width, grid.height);

    for (let finished = 0, visits = 1; rooms.length > 0; visits++) {
      const height = rooms.pop();
      const width = rooms.pop();
      const corner = rooms.pop();
      // A corridor has nothing to divide: a wall across it would be all gap.
      if (width === 1 || height === 1 || Math.max(width, height) < 2 * minRoom) {
        if (recorder) this.showFinished(corner, width, height);
        finished += width * height;
      } else if (crossing && Math.min(width, height) >= 2 * minRoom) {
        this.divideInFour(corner, width, height);
      } else if (width > height || (width === height && random.bits() < 0)) {
        this.divideSideBySide(corner, width, height);
      } else {
        this.divideOneAboveTheOther(corner, width, height);
      }
      if ((visits & PROGRESS_MASK) === 0) progress?.(finished / grid.area);
    }
    // A gap that falls on a solid cell leaves two rooms apart.
    if (masked) joinPieces(this.site);
  }

  private openFloor(): void {
    const { cells, stride, topLeft, bottomRight } = this.site.grid;
    for (let cell = topLeft; cell < bottomRight; cell++) {
      if (cells[cell] & SOLID) continue;
      cells[cell] = (cells[cell + 1] & SOLID ? 0 : EAST_OPEN) | (cells[cell + stride] & SOLID ? 0 : SOUTH_OPEN);
    }
  }

  private divideSideBySide(corner: Cell, width: number, height: number): void {
    const left = this.cut(width);
    this.raiseWall(corner + left - 1, EAST_OPEN, height, this.site.random.below(height));
    this.queue(corner + left, width - left, height);
    this.queue(corner, left, height);
  }

  private divideOneAboveTheOther(corner: Cell, width: number, height: number): void {
    const top = this.cut(height);
    const lower = corner + top * this.site.grid.stride;
    this.raiseWall(lower - this.site.grid.stride, SOUTH_OPEN, width, this.site.random.below(width));
    this.queue(lower, width, height - top);
    this.queue(corner, width, top);
  }

  private divideInFour(corner: Cell, width: number, height: number): void {
    const { random, grid } = this.site;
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
    return this.minRoom + this.site.random.below(length - 2 * this.minRoom + 1);
  }

  /** Closes one side of a line of cells. Walls run between cells, so a later one cannot block an earlier gap. */
  private raiseWall(first: Cell, side: number, length: number, gap: number): void {
    const { grid, recorder } = this.site;
    const { cells } = grid;
    const along = side === EAST_OPEN ? grid.stride : 1;
    // The gap gets back what it had, which is nothing beside a solid cell.
    const door = gap === NO_GAP ? 0 : first + gap * along;
    const doorBits = cells[door];
    for (let at = 0, cell = first; at < length; at++, cell += along) cells[cell] &= ~side;
    cells[door] = doorBits;
    for (let at = 0, cell = first; recorder && at < length; at++, cell += along) {
      if (grid.isSolid(cell)) continue;
      recorder.touch(cell);
      recorder.step(cell);
    }
  }

  private queue(corner: Cell, width: number, height: number): void {
    this.rooms.push(corner);
    this.rooms.push(width);
    this.rooms.push(height);
  }

  private showFinished(corner: Cell, width: number, height: number): void {
    const { stride } = this.site.grid;
    for (let y = 0, first = corner; y < height; y++, first += stride)
      markFloor(this.site, first, first + width, Mark.Plain);
  }
}
