import type { Edge, Spot } from '../geometry';
import type { Direction } from '../grid';
import { Cardinal, DELTA_X, DELTA_Y } from '../square/cardinals';
import { NO_TILE, RowTiling, type Tile } from './tiling';

/** Half a side, and a row's height, at which neighbours' centres lie 1 apart. */
const HALF = Math.sqrt(3) / 2;
const ROW = 1.5;

/** Equilateral triangles that point up and down in turn, the first one up. Each lacks either north or south. */
export class Triangles extends RowTiling {
  readonly degree = 4;
  readonly ownSides = [Cardinal.East, Cardinal.South];
  readonly width = (this.columns + 1) * HALF;
  readonly height = this.rows * ROW;
  protected readonly pitch = { x: HALF, y: ROW };

  beyond(column: number, row: number, side: Direction): Tile {
    const lacks = (column + row) & 1 ? Cardinal.South : Cardinal.North;
    return side === lacks ? NO_TILE : this.tileAt(column + DELTA_X[side], row + DELTA_Y[side]);
  }

  /** The grid lines run in three directions, and each step crosses exactly one line. */
  distance(a: Tile, b: Tile): number {
    const [from, to] = [this.lanesOf(a), this.lanesOf(b)];
    return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) + Math.abs(from[2] - to[2]);
  }

  centre(tile: Tile): Spot {
    return { x: (this.columnOf(tile) + 1) * HALF, y: this.rowOf(tile) * ROW + (this.pointsUp(tile) ? 1 : 0.5) };
  }

  edge(tile: Tile, direction: Direction): Edge | undefined {
    const [left, tip, right] = this.corners(tile);
    if (direction === Cardinal.East) return { from: tip, to: right };
    if (direction === Cardinal.West) return { from: left, to: tip };
    return this.pointsUp(tile) === (direction === Cardinal.South) ? { from: left, to: right } : undefined;
  }

  corners(tile: Tile): readonly Spot[] {
    const [column, row, up] = [this.columnOf(tile), this.rowOf(tile), Number(this.pointsUp(tile))];
    return [up, 1 - up, up].map((down, across) => ({ x: (column + across) * HALF, y: (row + down) * ROW }));
  }

  tileUnder({ x, y }: Spot, gaps?: Float64Array): Tile {
    const strip = Math.floor(x / HALF);
    const row = Math.floor(y / ROW);
    const across = x / HALF - strip;
    const down = y / ROW - row;
    // The strip holds the left half of the cell of its own number, and the right half of the one before.
    const isOwn = (strip + row) & 1 ? across > down : across > 1 - down;
    const column = isOwn ? strip : strip - 1;
    if (gaps) {
      const pointsDown = (column + row) & 1;
      const fromTip = (pointsDown ? 1 - down : down) * ROW;
      const aside = (x - (column + 1) * HALF) * HALF;
      gaps[pointsDown ? Cardinal.North : Cardinal.South] = ROW - fromTip;
      gaps[pointsDown ? Cardinal.South : Cardinal.North] = Number.POSITIVE_INFINITY;
      gaps[Cardinal.East] = fromTip / 2 - aside;
      gaps[Cardinal.West] = fromTip / 2 + aside;
    }
    return this.tileAt(column, row);
  }

  /** The largest regular hexagon or triangle that fits, with its corners on corners of cells. */
  override exactOutline(id: string): ((tile: Tile) => boolean) | undefined {
    const { columns, rows } = this;
    if (id !== 'hexagon' && id !== 'triangle') return undefined;
    // The outline's height in rows, and its half-width in half sides, per unit of its side length.
    const [tall, wide] = id === 'hexagon' ? [2, 2] : [1, 1];
    for (let side = Math.floor(rows / tall); side > 0; side--) {
      for (let top = (rows - side * tall) >> 1, tries = 2; tries > 0 && top + side * tall <= rows; tries--, top++) {
        // Corners lie where x, in half sides, and the row add up to an odd number.
        const level = id === 'hexagon' ? top + side : top;
        const middle = ((columns + 1) >> 1) + ((((columns + 1) >> 1) + level + 1) & 1);
        if (middle - side * wide < 0 || middle + side * wide > columns + 1) continue;
        return (tile) => {
          const { x, y } = this.centre(tile);
          const [across, down] = [Math.abs(x / HALF - middle), y / ROW - level];
          return id === 'hexagon'
            ? Math.abs(down) < side && across < 2 * side - Math.abs(down)
            : across < down && down < side;
        };
      }
    }
    return undefined;
  }

  private pointsUp(tile: Tile): boolean {
    return ((this.columnOf(tile) + this.rowOf(tile)) & 1) === 0;
  }

  private lanesOf(tile: Tile): readonly number[] {
    const [column, row] = [this.columnOf(tile), this.rowOf(tile)];
    return [row, (column + row) >> 1, (column - row + 1) >> 1];
  }
}
