import { UserError } from '../../text/user-error';
import type { Build } from '../build';
import type { Cell, Direction, Fixture, Point } from '../grid';
import { opposite } from '../square/cardinals';
import { NO_TILE, type Tile, type Tiling } from '../tilings/tiling';
import { tilingOf } from '../tilings/tilings';

/** Which cell lies beside which. Cells count from 1, floor by floor in reading order, and the tunnels come last. */
export class Wiring {
  readonly tiling: Tiling;
  readonly floors: number;
  readonly degree: number;
  readonly size: number;
  /** These two by cell times degree, plus direction. A side that leads nowhere leads to cell 0. */
  readonly neighbours: Int32Array;
  readonly backs: Uint8Array;
  /** By cell: the directions of stairs and crossings, which are always open. */
  readonly fixed: Uint8Array;
  readonly fixtures = new Map<Cell, Fixture>();
  /** By bridge. */
  readonly tunnels = new Map<Cell, Cell>();
  /** The bridge over each tunnel, in the tunnels' order. */
  private readonly bridges: readonly Cell[];
  private readonly firstTunnel: Cell;

  /** Throws unless the build fits, with a message that names the place. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly build: Build,
  ) {
    const { kind, floors = 1, stairs = [], bridges = [[], []] } = build;
    this.tiling = tilingOf(kind, width, height, floors);
    this.floors = floors;
    this.degree = this.tiling.degree + (floors > 1 ? 2 : 0);
    this.bridges = bridges.flat();
    this.firstTunnel = 1 + floors * this.tiling.count;
    if (this.bridges.length >= this.firstTunnel) throw new UserError('maze.damaged');
    this.size = this.firstTunnel + this.bridges.length;
    this.neighbours = new Int32Array(this.size * this.degree);
    this.backs = new Uint8Array(this.size * this.degree);
    this.fixed = new Uint8Array(this.size);
    for (let floor = 0; floor < floors; floor++) this.joinFloor(this.cellOn(floor, 0));
    for (const [way, cells] of bridges.entries()) for (const cell of cells) this.addCrossing(cell, 1 - way);
    for (const cell of stairs) this.addStairs(cell);
  }

  cellOn(floor: number, tile: Tile): Cell {
    return 1 + floor * this.tiling.count + tile;
  }

  floorOf(cell: Cell): number {
    return Math.floor((this.surfaceOf(cell) - 1) / this.tiling.count);
  }

  tileOf(cell: Cell): Tile {
    return (this.surfaceOf(cell) - 1) % this.tiling.count;
  }

  pointOf(cell: Cell): Point {
    const tile = this.tileOf(cell);
    const [x, y] = [this.tiling.columnOf(tile), this.tiling.rowOf(tile)];
    return this.floors > 1 ? [x, y, this.floorOf(cell)] : [x, y];
  }

  cellOf([x, y, floor = 0]: Point): Cell | undefined {
    const tile = this.tiling.tileAt(x, y);
    return tile === NO_TILE || floor < 0 || floor >= this.floors ? undefined : this.cellOn(floor, tile);
  }

  private surfaceOf(cell: Cell): Cell {
    return cell < this.firstTunnel ? cell : this.bridges[cell - this.firstTunnel];
  }

  private joinFloor(first: Cell): void {
    const { tiling } = this;
    for (const side of tiling.ownSides) {
      for (let row = 0, cell = first; row < tiling.rows; row++) {
        for (let column = 0, length = tiling.lengthOf(row); column < length; column++, cell++) {
          const other = tiling.beyond(column, row, side);
          if (other !== NO_TILE) this.join(cell, side, first + other, tiling.back(column, row, side));
        }
      }
    }
  }

  private join(cell: Cell, direction: Direction, other: Cell, back: Direction): void {
    const { neighbours, backs, degree } = this;
    neighbours[cell * degree + direction] = other;
    neighbours[other * degree + back] = cell;
    backs[cell * degree + direction] = back;
    backs[other * degree + back] = direction;
  }

  private fix(cell: Cell, direction: Direction, other: Cell, back: Direction): void {
    this.join(cell, direction, other, back);
    this.fixed[cell] |= 1 << direction;
    this.fixed[other] |= 1 << back;
  }

  /** The tunnel takes over the bridge's neighbours in direction `under` and opposite it. */
  private addCrossing(bridge: Cell, under: Direction): void {
    const { neighbours, degree } = this;
    const around = [0, 1, 2, 3].map((way) => neighbours[bridge * degree + way]);
    const isFree = (cell: Cell): boolean => cell > 0 && cell < this.firstTunnel && !this.fixtures.has(cell);
    if (this.build.kind !== 'square' || ![bridge, ...around].every(isFree))
      throw new UserError('grid.badCrossing', { place: this.pointOf(bridge).join() });
    const tunnel = this.firstTunnel + this.tunnels.size;
    for (const [way, other] of around.entries()) {
      neighbours[bridge * degree + way] = 0;
      this.fix((way & 1) === under ? tunnel : bridge, way, other, opposite(way));
    }
    this.tunnels.set(bridge, tunnel);
    this.fixtures.set(bridge, 'bridge').set(tunnel, 'tunnel');
  }

  private addStairs(foot: Cell): void {
    const head = foot + this.tiling.count;
    if (!(foot > 0 && head < this.firstTunnel) || this.fixtures.has(foot) || this.fixtures.has(head))
      throw new UserError('grid.badStairs', { place: this.pointOf(foot).join() });
    this.fix(foot, this.degree - 2, head, this.degree - 1);
    this.fixtures.set(foot, 'stairsUp').set(head, 'stairsDown');
  }
}
