import { GrowingArea } from '../area';
import { type Point as AnyPoint, type Cell, type Direction, type DirectionSet, type Grid, Hazard, Side } from '../grid';
import { Cardinal, opposite } from './cardinals';
import { SquareGeometry } from './square-geometry';

export type SquarePoint = readonly [x: number, y: number];

/*
 * The bits of a cell's byte. A cell owns its east and south sides; a side with neither of its bits
 * set is a strong wall. Sides that touch a solid cell have no bits set.
 */
export const EAST_OPEN = 1;
export const SOUTH_OPEN = 2;
export const EAST_WEAK = 4;
export const SOUTH_WEAK = 8;
export const SOLID = 16;

export const OPEN_BITS = EAST_OPEN | SOUTH_OPEN;
export const EAST_BITS = EAST_OPEN | EAST_WEAK;
export const SOUTH_BITS = SOUTH_OPEN | SOUTH_WEAK;
export const HAZARD_BITS = Hazard.Monster | Hazard.Trap;

const EAST_AND_SOUTH: DirectionSet = (1 << Cardinal.East) | (1 << Cardinal.South);

/**
 * A rectangle of square cells, one byte each. A frame of solid cells surrounds it, so every cell has four neighbours
 * and no loop needs a bounds check. The methods run in hot loops, so they avoid branches, and use `| 0` to avoid
 * overflow checks.
 */
export class SquareGrid implements Grid {
  readonly degree = 4;
  readonly isPlainSquare = true;
  readonly build = undefined;
  readonly geometry: SquareGeometry;
  /** The distance in `cells` from a cell to the one below it. */
  readonly stride: number;
  /** What to add to a cell to reach its neighbour, by direction. */
  readonly offsets: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly cells: Uint8Array,
  ) {
    this.stride = width + 2;
    this.offsets = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.geometry = new SquareGeometry(this);
  }

  static byteLength(width: number, height: number): number {
    return (width + 2) * (height + 2);
  }

  /** A grid with a strong wall on every side of every cell. */
  static walled(width: number, height: number): SquareGrid {
    const grid = new SquareGrid(width, height, new Uint8Array(SquareGrid.byteLength(width, height)));
    const { cells, stride } = grid;
    cells.fill(SOLID, 0, stride).fill(SOLID, cells.length - stride);
    for (let row = stride; row < cells.length; row += stride) cells[row - 1] = cells[row] = SOLID;
    return grid;
  }

  get size(): number {
    return this.cells.length;
  }

  get area(): number {
    return this.width * this.height;
  }

  get topLeft(): Cell {
    return this.cellAt(0, 0);
  }

  get bottomRight(): Cell {
    return this.cellAt(this.width - 1, this.height - 1);
  }

  clone(): SquareGrid {
    return new SquareGrid(this.width, this.height, new Uint8Array(this.cells));
  }

  emptied(): SquareGrid {
    const room = SquareGrid.walled(this.width, this.height);
    room.removeInnerWalls();
    return room;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cellAt(x: number, y: number): Cell {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(cell: Cell): number {
    return (cell % this.stride) - 1;
  }

  yOf(cell: Cell): number {
    return ((cell / this.stride) | 0) - 1;
  }

  pointOf(cell: Cell): SquarePoint {
    return [this.xOf(cell), this.yOf(cell)];
  }

  cellOf([x, y, floor = 0]: AnyPoint): Cell | undefined {
    return floor === 0 && this.contains(x, y) ? this.cellAt(x, y) : undefined;
  }

  fixedWays(_cell: Cell): DirectionSet {
    return 0;
  }

  fixtureAt(_cell: Cell): undefined {
    return undefined;
  }

  neighbour(cell: Cell, direction: Direction): Cell {
    return (cell + this.offsets[direction]) | 0;
  }

  back(_cell: Cell, direction: Direction): Direction {
    return opposite(direction);
  }

  distance(a: Cell, b: Cell): number {
    return Math.abs(this.xOf(a) - this.xOf(b)) + Math.abs(this.yOf(a) - this.yOf(b));
  }

  distanceToNearest(goals: readonly Cell[]): (cell: Cell) => number {
    const boxes = new GoalBoxes(goals.toSorted((a, b) => a - b).map((goal) => this.pointOf(goal)));
    return (cell) => boxes.distanceFrom(this.xOf(cell), this.yOf(cell), this.width + this.height);
  }

  randomCell(random: { below(limit: number): number }): Cell {
    return this.cellAt(random.below(this.width), random.below(this.height));
  }

  neighboursWithout(flags: Uint8Array, cell: Cell, bits: number): DirectionSet {
    const { stride } = this;
    // Subtracting 1 from 0 sets all the bits above the byte.
    const above =
      (((flags[(cell - stride) | 0] & bits) - 1) & 0x100) |
      (((flags[(cell + 1) | 0] & bits) - 1) & 0x200) |
      (((flags[(cell + stride) | 0] & bits) - 1) & 0x400) |
      (((flags[(cell - 1) | 0] & bits) - 1) & 0x800);
    return above >> 8;
  }

  laterNeighbours(): DirectionSet {
    return EAST_AND_SOUTH;
  }

  isSolid(cell: Cell): boolean {
    return (this.cells[cell] & SOLID) !== 0;
  }

  isFloor(cell: number): boolean {
    return Number.isInteger(cell) && cell >= 0 && cell < this.cells.length && !this.isSolid(cell);
  }

  makeSolid(cell: Cell): void {
    this.cells[cell] = SOLID;
    this.cells[cell - 1] &= ~EAST_BITS;
    this.cells[cell - this.stride] &= ~SOUTH_BITS;
  }

  /** Makes a solid cell walkable, with a strong wall on each side. */
  makeFloor(cell: Cell): void {
    this.cells[cell] = 0;
  }

  /** Whether it is one of the `area` cells, and not the frame. */
  holds(cell: Cell): boolean {
    return this.contains(this.xOf(cell), this.yOf(cell));
  }

  /** The cell whose byte holds the given side. */
  ownerOf(cell: Cell, direction: Direction): Cell {
    const offset = this.offsets[direction];
    return cell + (offset & (offset >> 31));
  }

  side(cell: Cell, direction: Direction): Side {
    const owner = this.cells[this.ownerOf(cell, direction)];
    const openBit = openBitOf(direction);
    if (owner & openBit) return Side.Passage;
    if (owner & (openBit << 2)) return Side.Weak;
    return (this.cells[cell] | this.cells[cell + this.offsets[direction]]) & SOLID ? Side.Sealed : Side.Strong;
  }

  setSide(cell: Cell, direction: Direction, side: Side): void {
    if ((this.cells[cell] | this.cells[cell + this.offsets[direction]]) & SOLID) return;
    const owner = this.ownerOf(cell, direction);
    const openBit = openBitOf(direction);
    const bits = side === Side.Passage ? openBit : side === Side.Weak ? openBit << 2 : 0;
    this.cells[owner] = (this.cells[owner] & ~(openBit | (openBit << 2))) | bits;
  }

  open(cell: Cell, direction: Direction): void {
    this.cells[this.ownerOf(cell, direction)] |= openBitOf(direction);
  }

  /** Turns a grid without solid cells or hazards into one empty room. */
  removeInnerWalls(): void {
    const { cells, width, height } = this;
    for (let y = 0; y < height; y++) {
      const first = this.cellAt(0, y);
      const south = y < height - 1 ? SOUTH_OPEN : 0;
      cells.fill(EAST_OPEN | south, first, first + width - 1);
      cells[first + width - 1] = south;
    }
  }

  /** Like `removeInnerWalls`, but slower, for a grid that has solid cells. */
  openFloor(): void {
    const { cells, stride, bottomRight } = this;
    for (let cell = this.topLeft; cell <= bottomRight; cell++) {
      if (cells[cell] & SOLID) continue;
      cells[cell] = (cells[cell + 1] & SOLID ? 0 : EAST_OPEN) | (cells[cell + stride] & SOLID ? 0 : SOUTH_OPEN);
    }
  }

  passages(cell: Cell): DirectionSet {
    const { cells } = this;
    return (
      ((cells[(cell - this.stride) | 0] & SOUTH_OPEN) >> 1) |
      ((cells[cell] & OPEN_BITS) << 1) |
      ((cells[(cell - 1) | 0] & EAST_OPEN) << 3)
    );
  }

  weakWalls(cell: Cell): DirectionSet {
    const { cells } = this;
    return (
      ((cells[(cell - this.stride) | 0] & SOUTH_WEAK) >> 3) |
      ((cells[cell] & (EAST_WEAK | SOUTH_WEAK)) >> 1) |
      ((cells[(cell - 1) | 0] & EAST_WEAK) << 1)
    );
  }

  hazardAt(cell: Cell): Hazard {
    return (this.cells[cell] & HAZARD_BITS) as Hazard;
  }

  setHazard(cell: Cell, hazard: Hazard): void {
    this.cells[cell] = (this.cells[cell] & ~HAZARD_BITS) | hazard;
  }

  cellsWith(hazard: Hazard): Cell[] {
    const { cells } = this;
    const found: Cell[] = [];
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & hazard) found.push(cell);
    return found;
  }

  clearHazards(...hazards: Hazard[]): void {
    this.clearBits(hazards.reduce<number>((bits, hazard) => bits | hazard, 0));
  }

  clearBits(bits: number): void {
    const { cells } = this;
    const keep = ~bits & 0xff;
    // Clear four cells at a time if the array is aligned to 32 bits.
    const words = cells.byteOffset % 4 === 0 ? cells.length >> 2 : 0;
    if (words > 0) {
      const packed = new Int32Array(cells.buffer, cells.byteOffset, words);
      const keepFour = Math.imul(keep, 0x01010101);
      for (let word = 0; word < words; word++) packed[word] &= keepFour;
    }
    for (let cell = words * 4; cell < cells.length; cell++) cells[cell] &= keep;
  }
}

/** The bit that opens a side, in the byte of the cell that owns it. */
export function openBitOf(direction: Direction): number {
  return SOUTH_OPEN >> (direction & 1);
}

/** More goals than this share boxes, so that an estimate stays cheap. */
const MAX_BOXES = 8;

/** Groups a search's goals into a few bounding boxes. The distance to a box never exceeds that to a goal inside it. */
export class GoalBoxes {
  private readonly boxes: GrowingArea[] = [];

  /** The goals come in reading order. */
  constructor(goals: readonly (readonly [x: number, y: number])[]) {
    const perBox = Math.ceil(goals.length / MAX_BOXES);
    goals.forEach(([x, y], index) => {
      if (index % perBox === 0) this.boxes.push(new GrowingArea());
      this.boxes[this.boxes.length - 1].include(x, y);
    });
  }

  /** The distance to the nearest box, capped at `limit`. */
  distanceFrom(x: number, y: number, limit: number): number {
    let nearest = limit;
    for (const { left, top, right, bottom } of this.boxes) {
      nearest = Math.min(nearest, Math.max(left - x, 0, x - right) + Math.max(top - y, 0, y - bottom));
    }
    return nearest;
  }
}
