import type { Edge, Spot } from '../geometry';
import type { Direction } from '../grid';
import { Cardinal, DELTA_X, DELTA_Y } from '../square/cardinals';
import { RowTiling, type Tile } from './tiling';

/** For a weave or several floors. One plain floor is a `SquareGrid`, which is smaller and quicker. */
export class Squares extends RowTiling {
  readonly degree = 4;
  readonly ownSides = [Cardinal.East, Cardinal.South];
  readonly width = this.columns;
  readonly height = this.rows;
  protected readonly pitch = { x: 1, y: 1 };

  beyond(column: number, row: number, side: Direction): Tile {
    return this.tileAt(column + DELTA_X[side], row + DELTA_Y[side]);
  }

  distance(a: Tile, b: Tile): number {
    return Math.abs(this.columnOf(a) - this.columnOf(b)) + Math.abs(this.rowOf(a) - this.rowOf(b));
  }

  centre(tile: Tile): Spot {
    return { x: this.columnOf(tile) + 0.5, y: this.rowOf(tile) + 0.5 };
  }

  /** An edge always runs rightwards or downwards. */
  edge(tile: Tile, direction: Direction): Edge {
    const corners = this.corners(tile);
    const [from, to] = [corners[direction], corners[(direction + 1) % 4]];
    return direction < 2 ? { from, to } : { from: to, to: from };
  }

  corners(tile: Tile): readonly Spot[] {
    const [x, y] = [this.columnOf(tile), this.rowOf(tile)];
    return [0, 1, 2, 3].map((corner) => ({ x: x + (((corner + 1) >> 1) & 1), y: y + (corner >> 1) }));
  }

  tileUnder({ x, y }: Spot, gaps?: Float64Array): Tile {
    if (gaps) {
      gaps[Cardinal.North] = y - Math.floor(y);
      gaps[Cardinal.West] = x - Math.floor(x);
      gaps[Cardinal.South] = 1 - gaps[Cardinal.North];
      gaps[Cardinal.East] = 1 - gaps[Cardinal.West];
    }
    return this.tileAt(Math.floor(x), Math.floor(y));
  }
}
