import { type Area, clipArea } from '../area';
import type { Box, Edge, Geometry, Spot } from '../geometry';
import type { Cell, Direction, DirectionSet } from '../grid';
import { Cardinal, DELTA_X, DELTA_Y } from './cardinals';
import type { SquareGrid } from './square-grid';

/** Cells of side 1, so that the first one's centre is at 0.5, 0.5. */
export class SquareGeometry implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly floors: readonly Box[];

  constructor(private readonly grid: SquareGrid) {
    this.width = grid.width;
    this.height = grid.height;
    this.floors = [{ x: 0, y: 0, width: grid.width, height: grid.height }];
  }

  floorOf(): number {
    return 0;
  }

  sidesOf(): DirectionSet {
    return 0b1111;
  }

  link(cell: Cell, direction: Direction): readonly Edge[] {
    const from = this.centre(cell);
    return [{ from, to: { x: from.x + DELTA_X[direction], y: from.y + DELTA_Y[direction] } }];
  }

  centre(cell: Cell): Spot {
    return { x: this.grid.xOf(cell) + 0.5, y: this.grid.yOf(cell) + 0.5 };
  }

  corners(cell: Cell): readonly Spot[] {
    const [x, y] = [this.grid.xOf(cell), this.grid.yOf(cell)];
    return [
      { x, y },
      { x: x + 1, y },
      { x: x + 1, y: y + 1 },
      { x, y: y + 1 },
    ];
  }

  /** An edge always runs rightwards or downwards, whichever of its two cells is given. */
  edge(cell: Cell, direction: Direction): Edge {
    const x = this.grid.xOf(cell) + Number(direction === Cardinal.East);
    const y = this.grid.yOf(cell) + Number(direction === Cardinal.South);
    return { from: { x, y }, to: direction & 1 ? { x, y: y + 1 } : { x: x + 1, y } };
  }

  cellAt(spot: Spot): Cell | undefined {
    const [x, y] = [Math.floor(spot.x), Math.floor(spot.y)];
    return this.grid.contains(x, y) ? this.grid.cellAt(x, y) : undefined;
  }

  *cellsIn(area: Area): Iterable<Cell> {
    const { left, top, right, bottom } = clipArea(area, this);
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) yield this.grid.cellAt(x, y);
  }

  *sidesIn(area: Area): Iterable<readonly [Cell, Direction]> {
    const { grid } = this;
    const { left, top, right, bottom } = clipArea(area, this);
    if (left > right || top > bottom) return;
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) yield [grid.cellAt(x, y), Cardinal.North];
    for (let x = left; x <= right; x++) yield [grid.cellAt(x, bottom), Cardinal.South];
    for (let x = left; x <= right; x++) for (let y = top; y <= bottom; y++) yield [grid.cellAt(x, y), Cardinal.West];
    for (let y = top; y <= bottom; y++) yield [grid.cellAt(right, y), Cardinal.East];
  }
}
