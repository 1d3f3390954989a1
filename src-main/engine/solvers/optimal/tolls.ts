import { COST_UNIT, hazardCost, wallCost } from '../../../../src-shared/game/rules';
import type { Direction } from '../../../../src-shared/grid/grid';
import { type Cell, type Hazard, Side } from '../../../../src-shared/grid/grid';
import {
  EAST_OPEN,
  EAST_WEAK,
  HAZARD_BITS,
  SOLID,
  type SquareGrid,
} from '../../../../src-shared/grid/square/square-grid';

/** A toll is damage in units of `COST_UNIT`. This one marks a move that cannot be made. */
export const BLOCKED = 64;

/** Table look-ups for what a move costs, since the searches ask millions of times. */
export class Tolls {
  /** By a cell's byte: the toll for entering it. */
  private readonly entry: Uint8Array;
  /** By the east bits of the byte that owns a side: the toll for crossing it. */
  private readonly crossing: Uint8Array;
  private readonly cells: Uint8Array;

  constructor(grid: SquareGrid, wallsPassable: boolean) {
    this.cells = grid.cells;
    this.entry = new Uint8Array(256).map((_, bits) =>
      bits & SOLID ? BLOCKED : hazardCost((bits & HAZARD_BITS) as Hazard) / COST_UNIT,
    );
    this.crossing = new Uint8Array(8).map((_, bits) => {
      if (bits & EAST_OPEN) return 0;
      return wallsPassable ? wallCost(bits & EAST_WEAK ? Side.Weak : Side.Strong) / COST_UNIT : BLOCKED;
    });
  }

  enter(cell: Cell): number {
    return this.entry[this.cells[cell]];
  }

  /** The toll for the side between two neighbours, in either direction. The one that comes first owns it. */
  cross(a: Cell, b: Cell, direction: Direction): number {
    return this.crossing[(this.cells[Math.min(a, b)] >> (~direction & 1)) & 7];
  }
}
