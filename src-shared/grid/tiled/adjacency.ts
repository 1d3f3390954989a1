import { UserError } from '#shared/text/user-error';
import type { Build } from '../build';
import type { Cell, Direction, Fixture, Point } from '../grid';
import { CARDINALS, opposite } from '../square/cardinals';
import { NO_TILE, RowTiling, type Tile, type Tiling } from '../tilings/tiling';
import { tilingOf } from '../tilings/tilings';

/** The neighbour tables of a grid. Cells count from 1, floor by floor in reading order, and tunnels come last. */
export class Adjacency {
  readonly tiling: Tiling;
  readonly floors: number;
  readonly degree: number;
  readonly size: number;
  /** Each cell's start index in `offsets` and `backs`. Most cells share entries, which keeps those tables small. */
  readonly patterns: Int32Array;
  /** Per direction: what to add to a cell to reach its neighbour (0 if it has none), and the direction back. */
  readonly offsets: Int32Array;
  readonly backs: Uint8Array;
  /** By cell: the directions of stairs and crossings, which are always open. */
  readonly fixed: Uint8Array;
  readonly fixtures = new Map<Cell, Fixture>();
  /** Maps each bridge to the tunnel under it. */
  readonly tunnels = new Map<Cell, Cell>();
  /** The bridge over each tunnel, in the tunnels' order. */
  private readonly bridges: readonly Cell[];
  private readonly firstTunnel: Cell;
  private readonly draft: { readonly offsets: number[]; readonly backs: Direction[] };

  /** Throws if the stairs or crossings do not fit the grid, with a message that names the cell. */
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
    this.patterns = new Int32Array(this.size);
    this.fixed = new Uint8Array(this.size);
    // Pattern 0 has no neighbours.
    this.draft = { offsets: Array(this.degree).fill(0), backs: Array(this.degree).fill(0) };
    this.linkFirstFloor();
    for (let floor = 1; floor < floors; floor++)
      this.patterns.copyWithin(this.cellOn(floor, 0), 1, 1 + this.tiling.count);
    for (const [way, cells] of bridges.entries()) for (const cell of cells) this.addCrossing(cell, 1 - way);
    for (const cell of stairs) this.addStairs(cell);
    this.offsets = Int32Array.from(this.draft.offsets.splice(0));
    this.backs = Uint8Array.from(this.draft.backs.splice(0));
  }

  /** Returns cell 0 if there is no neighbour. */
  neighbour(cell: Cell, direction: Direction): Cell {
    const offset = this.offsets[this.patterns[cell] + direction];
    return offset && cell + offset;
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

  private linkFirstFloor(): void {
    const { tiling, patterns } = this;
    for (let row = 0; row < tiling.rows; row++) {
      const [first, length] = [this.cellOn(0, tiling.tileAt(0, row)), tiling.lengthOf(row)];
      // Away from the top and bottom, each row has the same patterns as the row two above it.
      if (tiling instanceof RowTiling && row > 2 && row < tiling.rows - 1)
        patterns.copyWithin(first, first - 2 * length, first - length);
      else for (let column = 0; column < length; column++) this.linkCell(first + column, column, row);
    }
  }

  /** Works out a cell's pattern, and reuses that of the cell two before it if they are equal. */
  private linkCell(cell: Cell, column: number, row: number): void {
    const { tiling, patterns, degree } = this;
    const { offsets, backs } = this.draft;
    const [own, earlier] = [offsets.length, patterns[Math.max(0, cell - 2)]];
    let isSame = true;
    for (let way = 0; way < degree; way++) {
      const other = way < tiling.degree ? tiling.beyond(column, row, way) : NO_TILE;
      offsets.push(other === NO_TILE ? 0 : this.cellOn(0, other) - cell);
      backs.push(other === NO_TILE ? 0 : tiling.back(column, row, way));
      isSame &&= offsets[own + way] === offsets[earlier + way] && backs[own + way] === backs[earlier + way];
    }
    patterns[cell] = isSame ? earlier : own;
    if (isSame) offsets.length = backs.length = own;
  }

  /** Links two cells by a passage that is always open. */
  private fix(cell: Cell, direction: Direction, other: Cell, back: Direction): void {
    this.relink(cell, direction, other - cell, back);
    this.relink(other, back, cell - other, direction);
  }

  /** A cell's first fixed passage gives it a private copy of its pattern, so that other cells are not affected. */
  private relink(cell: Cell, direction: Direction, offset: number, back: Direction): void {
    const { patterns, fixed, degree } = this;
    const { offsets, backs } = this.draft;
    if (!fixed[cell]) {
      const shared = patterns[cell];
      patterns[cell] = offsets.length;
      offsets.push(...offsets.slice(shared, shared + degree));
      backs.push(...backs.slice(shared, shared + degree));
    }
    offsets[patterns[cell] + direction] = offset;
    backs[patterns[cell] + direction] = back;
    fixed[cell] |= 1 << direction;
  }

  /** The tunnel takes over the bridge's neighbours in direction `under` and opposite it. */
  private addCrossing(bridge: Cell, under: Direction): void {
    const around = CARDINALS.map((way) => this.draft.offsets[this.patterns[bridge] + way]).map(
      (offset) => offset && bridge + offset,
    );
    const isFree = (cell: Cell): boolean => cell > 0 && cell < this.firstTunnel && !this.fixtures.has(cell);
    if (this.build.kind !== 'square' || ![bridge, ...around].every(isFree))
      throw new UserError('grid.badCrossing', { place: this.pointOf(bridge).join() });
    const tunnel = this.firstTunnel + this.tunnels.size;
    this.patterns[bridge] = 0;
    for (const [way, other] of around.entries())
      this.fix((way & 1) === under ? tunnel : bridge, way, other, opposite(way));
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
