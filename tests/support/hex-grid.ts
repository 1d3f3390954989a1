import type { Area } from '../../src-shared/grid/area';
import type { Geometry, Spot } from '../../src-shared/grid/geometry';
import { type Cell, type Direction, type Grid, Hazard, Side } from '../../src-shared/grid/grid';

const ROW = Math.sqrt(3) / 2;
const RADIUS = 1 / Math.sqrt(3);
/** Clockwise from north-east, in axial coordinates. */
const STEPS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];

function directionsWhere(holds: (direction: Direction) => boolean): number {
  return STEPS.reduce((set, _, direction) => set | (+holds(direction) << direction), 0);
}

/**
 * Hexagons with their points up, and every other row shifted right. It shares nothing with the square grid, and numbers
 * its cells by column, so that code which does square arithmetic fails on it.
 */
export class HexGrid implements Grid {
  readonly degree = 6;
  readonly area: number;
  readonly size: number;
  readonly geometry: Geometry;
  private sides: Uint8Array;
  private hazards: Uint8Array;
  private solid: Uint8Array;

  /** With every wall standing. */
  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.area = columns * rows;
    this.size = this.area + 1;
    this.sides = new Uint8Array(this.size * 6).fill(Side.Strong);
    this.hazards = new Uint8Array(this.size);
    this.solid = new Uint8Array(this.size).fill(1, 0, 1);
    this.geometry = new HexGeometry(this);
  }

  get all(): Cell[] {
    return Array.from({ length: this.area }, (_, at) => at + 1);
  }

  at(column: number, row: number): Cell {
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows ? 0 : 1 + column * this.rows + row;
  }

  axial(cell: Cell): [number, number] {
    const row = (cell - 1) % this.rows;
    return [Math.floor((cell - 1) / this.rows) - (row >> 1), row];
  }

  neighbour(cell: Cell, direction: Direction): Cell {
    const [q, r] = this.axial(cell).map((value, axis) => value + STEPS[direction][axis]);
    return cell && this.at(q + (r >> 1), r);
  }

  back(_cell: Cell, direction: Direction): Direction {
    return (direction + 3) % 6;
  }

  distance(a: Cell, b: Cell): number {
    const [q, r] = this.axial(a).map((value, axis) => value - this.axial(b)[axis]);
    return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  }

  distanceToNearest(goals: readonly Cell[]): (cell: Cell) => number {
    return (cell) => Math.min(...goals.map((goal) => this.distance(cell, goal)));
  }

  randomCell(random: { below(limit: number): number }): Cell {
    return 1 + random.below(this.area);
  }

  neighboursWithout(notes: Uint8Array, cell: Cell, bits: number): number {
    return directionsWhere((direction) => !(notes[this.neighbour(cell, direction)] & bits));
  }

  laterNeighbours(cell: Cell): number {
    return directionsWhere((direction) => this.neighbour(cell, direction) > cell);
  }

  side(cell: Cell, direction: Direction): Side {
    const isSealed = this.isSolid(cell) || this.isSolid(this.neighbour(cell, direction));
    return isSealed ? Side.Sealed : (this.sides[cell * 6 + direction] as Side);
  }

  setSide(cell: Cell, direction: Direction, side: Side): void {
    this.sides[cell * 6 + direction] = side;
    this.sides[this.neighbour(cell, direction) * 6 + this.back(cell, direction)] = side;
  }

  open(cell: Cell, direction: Direction): void {
    if (this.side(cell, direction) !== Side.Strong) throw new Error('Only a strong wall can be opened.');
    this.setSide(cell, direction, Side.Passage);
  }

  passages(cell: Cell): number {
    return directionsWhere((direction) => this.side(cell, direction) === Side.Passage);
  }

  weakWalls(cell: Cell): number {
    return directionsWhere((direction) => this.side(cell, direction) === Side.Weak);
  }

  isSolid(cell: Cell): boolean {
    return this.solid[cell] === 1;
  }

  isFloor(cell: number): boolean {
    return this.solid[cell] === 0;
  }

  makeSolid(cell: Cell): void {
    this.solid[cell] = 1;
    this.hazards[cell] = Hazard.None;
  }

  hazardAt(cell: Cell): Hazard {
    return this.hazards[cell] as Hazard;
  }

  setHazard(cell: Cell, hazard: Hazard): void {
    this.hazards[cell] = hazard;
  }

  clone(): HexGrid {
    const copy = new HexGrid(this.columns, this.rows);
    [copy.sides, copy.hazards, copy.solid] = [this.sides.slice(), this.hazards.slice(), this.solid.slice()];
    return copy;
  }

  emptied(): HexGrid {
    const room = new HexGrid(this.columns, this.rows);
    room.sides.fill(Side.Passage);
    return room;
  }
}

class HexGeometry implements Geometry {
  readonly width: number;
  readonly height: number;

  constructor(private readonly grid: HexGrid) {
    this.width = grid.columns + 0.5;
    this.height = (grid.rows - 1) * ROW + 2 * RADIUS;
  }

  centre(cell: Cell): Spot {
    const [q, r] = this.grid.axial(cell);
    return { x: q + r / 2 + 0.5, y: r * ROW + RADIUS };
  }

  corners(cell: Cell): Spot[] {
    const { x, y } = this.centre(cell);
    return STEPS.map((_, at) => ({
      x: x + RADIUS * Math.sin((at * Math.PI) / 3),
      y: y - RADIUS * Math.cos((at * Math.PI) / 3),
    }));
  }

  edge(cell: Cell, direction: Direction) {
    const corners = this.corners(cell);
    return { from: corners[direction], to: corners[(direction + 1) % 6] };
  }

  cellAt({ x, y }: Spot): Cell | undefined {
    const gap = (cell: Cell) => Math.hypot(this.centre(cell).x - x, this.centre(cell).y - y);
    return this.grid.all.filter((cell) => gap(cell) <= RADIUS).sort((a, b) => gap(a) - gap(b))[0];
  }

  cellsIn({ left, top, right, bottom }: Area): Cell[] {
    return this.grid.all.filter((cell) => {
      const { x, y } = this.centre(cell);
      return x > left - 1 && x < right + 2 && y > top - 1 && y < bottom + 2;
    });
  }

  sidesIn(area: Area): [Cell, Direction][] {
    const cells = this.cellsIn(area);
    const isOthers = (cell: Cell, other: Cell) => other < cell && cells.includes(other);
    return cells.flatMap((cell) =>
      STEPS.map((_, direction): [Cell, Direction] => [cell, direction]).filter(
        ([, direction]) => !isOthers(cell, this.grid.neighbour(cell, direction)),
      ),
    );
  }
}
