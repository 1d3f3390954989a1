import { UserError } from '#shared/text/user-error';
import type { Build } from '../build';
import {
  type Cell,
  type Direction,
  type DirectionSet,
  type Fixture,
  type Grid,
  Hazard,
  isCrossing,
  type Point,
  Side,
} from '../grid';
import type { Tiling } from '../tilings/tiling';
import { Adjacency } from './adjacency';
import { TiledGeometry } from './tiled-geometry';

/** A bit in `contents`, which also holds the cell's `Hazard`. */
const SOLID = 16;
/** More goals than this would make an estimate cost more than it saves. */
const MOST_GUIDING_GOALS = 8;

/** Any grid other than one floor of plain squares. It looks neighbours up in tables, and has three bytes per cell. */
export class TiledGrid implements Grid {
  readonly isPlainSquare = false;
  readonly size: number;
  readonly area: number;
  readonly degree: number;
  readonly width: number;
  readonly height: number;
  readonly geometry: TiledGeometry;
  /** The three parts of `cells`. Each side is stored in both of its cells. */
  readonly opened: Uint8Array;
  private readonly weakened: Uint8Array;
  private readonly contents: Uint8Array;
  /** The tables of `Adjacency`, repeated here for hot loops. */
  readonly patterns: Int32Array;
  readonly offsets: Int32Array;
  readonly backs: Uint8Array;

  private constructor(
    private readonly adjacency: Adjacency,
    readonly cells: Uint8Array,
  ) {
    const { size } = adjacency;
    this.size = size;
    this.area = size - 1;
    this.degree = adjacency.degree;
    this.width = adjacency.width;
    this.height = adjacency.height;
    this.geometry = new TiledGeometry(adjacency);
    this.opened = cells.subarray(0, size);
    this.weakened = cells.subarray(size, 2 * size);
    this.contents = cells.subarray(2 * size);
    this.patterns = adjacency.patterns;
    this.offsets = adjacency.offsets;
    this.backs = adjacency.backs;
  }

  /** A grid with a strong wall on every side, except at stairs and crossings. */
  static walled(width: number, height: number, build: Build): TiledGrid {
    return TiledGrid.walledOn(new Adjacency(width, height, build));
  }

  /** Takes over the cells without copying. Throws unless they are consistent. */
  static checked(width: number, height: number, build: Build, cells: Uint8Array): TiledGrid {
    const grid = new TiledGrid(new Adjacency(width, height, build), cells);
    if (cells.length !== 3 * grid.size || !grid.isSolid(0)) throw new UserError('maze.damaged');
    for (let cell = 0; cell < grid.size; cell++) if (!grid.isSound(cell)) throw new UserError('maze.damaged');
    return grid;
  }

  private static walledOn(adjacency: Adjacency): TiledGrid {
    const grid = new TiledGrid(adjacency, new Uint8Array(3 * adjacency.size));
    grid.opened.set(adjacency.fixed);
    grid.contents[0] = SOLID;
    return grid;
  }

  get build(): Build {
    return this.adjacency.build;
  }

  get tiling(): Tiling {
    return this.adjacency.tiling;
  }

  clone(): TiledGrid {
    return new TiledGrid(this.adjacency, new Uint8Array(this.cells));
  }

  emptied(): TiledGrid {
    const room = TiledGrid.walledOn(this.adjacency);
    for (let cell = 1; cell < this.size; cell++) room.opened[cell] = this.neighboursWithout(room.contents, cell, SOLID);
    return room;
  }

  pointOf(cell: Cell): Point {
    return this.adjacency.pointOf(cell);
  }

  cellOf(point: Point): Cell | undefined {
    return this.adjacency.cellOf(point);
  }

  fixtureAt(cell: Cell): Fixture | undefined {
    return this.adjacency.fixed[cell] ? this.adjacency.fixtures.get(cell) : undefined;
  }

  fixedWays(cell: Cell): DirectionSet {
    return this.adjacency.fixed[cell];
  }

  neighbour(cell: Cell, direction: Direction): Cell {
    return this.adjacency.neighbour(cell, direction);
  }

  back(cell: Cell, direction: Direction): Direction {
    return this.backs[this.patterns[cell] + direction];
  }

  distance(a: Cell, b: Cell): number {
    const { adjacency } = this;
    return (
      adjacency.tiling.distance(adjacency.tileOf(a), adjacency.tileOf(b)) +
      Math.abs(adjacency.floorOf(a) - adjacency.floorOf(b))
    );
  }

  distanceToNearest(goals: readonly Cell[]): (cell: Cell) => number {
    if (goals.length > MOST_GUIDING_GOALS) return () => 0;
    return (cell) => goals.reduce((least, goal) => Math.min(least, this.distance(cell, goal)), this.size);
  }

  randomCell(random: { below(limit: number): number }): Cell {
    return 1 + random.below(this.area);
  }

  neighboursWithout(flags: Uint8Array, cell: Cell, bits: number): DirectionSet {
    let set = 0;
    // Subtracting 1 from 0 sets the sign, which stands in for a branch that would mispredict.
    for (let way = 0; way < this.degree; way++) set |= (((flags[this.neighbour(cell, way)] & bits) - 1) >>> 31) << way;
    return set;
  }

  laterNeighbours(cell: Cell): DirectionSet {
    let set = 0;
    for (let way = 0; way < this.degree; way++) if (this.neighbour(cell, way) > cell) set |= 1 << way;
    return set;
  }

  side(cell: Cell, direction: Direction): Side {
    if (this.opened[cell] & (1 << direction)) return Side.Passage;
    if (this.weakened[cell] & (1 << direction)) return Side.Weak;
    return this.isSolid(cell) || this.isSolid(this.neighbour(cell, direction)) ? Side.Sealed : Side.Strong;
  }

  setSide(cell: Cell, direction: Direction, side: Side): void {
    if (this.side(cell, direction) === Side.Sealed || this.fixedWays(cell) & (1 << direction)) return;
    this.setHalf(cell, direction, side);
    this.setHalf(this.neighbour(cell, direction), this.back(cell, direction), side);
  }

  open(cell: Cell, direction: Direction): void {
    this.opened[cell] |= 1 << direction;
    this.opened[this.neighbour(cell, direction)] |= 1 << this.back(cell, direction);
  }

  passages(cell: Cell): DirectionSet {
    return this.opened[cell];
  }

  /** Changes only this cell's copy of each side. A recording flips the neighbour's copy separately. */
  flipPassages(cell: Cell, directions: DirectionSet): void {
    this.opened[cell] ^= directions;
  }

  weakWalls(cell: Cell): DirectionSet {
    return this.weakened[cell];
  }

  isSolid(cell: Cell): boolean {
    return (this.contents[cell] & SOLID) !== 0;
  }

  isFloor(cell: number): boolean {
    return Number.isInteger(cell) && cell >= 0 && cell < this.size && !this.isSolid(cell);
  }

  /** Whether it is one of the `area` cells, solid or not. */
  holds(cell: Cell): boolean {
    return cell > 0;
  }

  makeSolid(cell: Cell): void {
    for (let way = 0; way < this.degree; way++) this.setSide(cell, way, Side.Strong);
    this.contents[cell] = SOLID;
  }

  /** Makes a solid cell walkable, with a strong wall on each side. */
  makeFloor(cell: Cell): void {
    this.contents[cell] = 0;
  }

  hazardAt(cell: Cell): Hazard {
    return (this.contents[cell] & ~SOLID) as Hazard;
  }

  setHazard(cell: Cell, hazard: Hazard): void {
    this.contents[cell] = (this.contents[cell] & SOLID) | hazard;
  }

  /** Every cell that holds the hazard, in reading order. */
  cellsWith(hazard: Hazard): Cell[] {
    return [...this.contents.keys()].filter((cell) => this.contents[cell] === hazard);
  }

  clearHazards(...hazards: Hazard[]): void {
    for (let cell = 1; cell < this.size; cell++)
      if (hazards.includes(this.hazardAt(cell))) this.setHazard(cell, Hazard.None);
  }

  private setHalf(cell: Cell, direction: Direction, side: Side): void {
    const bit = 1 << direction;
    this.opened[cell] = (this.opened[cell] & ~bit) | (side === Side.Passage ? bit : 0);
    this.weakened[cell] = (this.weakened[cell] & ~bit) | (side === Side.Weak ? bit : 0);
  }

  private isSound(cell: Cell): boolean {
    const [open, weak, content] = [this.opened[cell], this.weakened[cell], this.contents[cell]];
    if (open & weak || this.fixedWays(cell) & ~open || (open | weak) >> this.degree) return false;
    if (content === SOLID) return (open | weak) === 0;
    if (content !== Hazard.None && ((content !== Hazard.Monster && content !== Hazard.Trap) || isCrossing(this, cell)))
      return false;
    for (let way = 0; way < this.degree; way++) {
      if (!((open | weak) & (1 << way))) continue;
      if (this.side(this.neighbour(cell, way), this.back(cell, way)) !== this.side(cell, way)) return false;
    }
    return true;
  }
}
