import type { Edge, Spot } from '../geometry';
import type { Direction } from '../grid';
import { RowTiling, type Tile } from './tiling';

/** Half a side's length. Corners are computed as multiples of it, so that neighbours share them exactly. */
const NOTCH = Math.sqrt(3) / 6;
/** From the centre, clockwise from the top, in half columns and notches. */
const CORNERS = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
] as const;

/** To each neighbour, in half columns and rows. */
const STEPS = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
] as const;

export const HexWay = { NorthEast: 0, East: 1, SouthEast: 2, SouthWest: 3, West: 4, NorthWest: 5 } as const;

/** Regular hexagons with their points up. Every second row lies half a cell to the right. */
export class Hexagons extends RowTiling {
  readonly degree = 6;
  readonly ownSides = [HexWay.East, HexWay.SouthEast, HexWay.SouthWest];
  readonly width = this.columns + (this.rows > 1 ? 0.5 : 0);
  readonly height = (3 * this.rows + 1) * NOTCH;
  protected readonly pitch = { x: 1, y: 3 * NOTCH };

  beyond(column: number, row: number, side: Direction): Tile {
    const [halves, down] = STEPS[side];
    return this.tileAt(column + ((halves + (row & 1)) >> 1), row + down);
  }

  distance(a: Tile, b: Tile): number {
    const down = Math.abs(this.rowOf(a) - this.rowOf(b));
    return down + Math.max(0, (Math.abs(this.halvesOf(a) - this.halvesOf(b)) - down) / 2);
  }

  centre(tile: Tile): Spot {
    return { x: this.halvesOf(tile) / 2, y: (3 * this.rowOf(tile) + 2) * NOTCH };
  }

  edge(tile: Tile, direction: Direction): Edge {
    return { from: this.corner(tile, direction), to: this.corner(tile, (direction + 1) % 6) };
  }

  corners(tile: Tile): readonly Spot[] {
    return CORNERS.map((_, at) => this.corner(tile, at));
  }

  /** Two rows can overlap at this height, so it picks the one with the nearer cell centre. */
  tileUnder({ x, y }: Spot, gaps?: Float64Array): Tile {
    const lower = Math.floor(y / this.pitch.y);
    const across = x - Math.floor(x - (lower & 1) / 2) - 0.5 - (lower & 1) / 2;
    const down = y - (3 * lower + 2) * NOTCH;
    const isAbove = (0.5 - Math.abs(across)) ** 2 + (down + this.pitch.y) ** 2 < across ** 2 + down ** 2;
    const row = isAbove ? lower - 1 : lower;
    const column = Math.floor(x - (row & 1) / 2);
    if (gaps) {
      const half = (x - column - 0.5 - (row & 1) / 2) / 2;
      const slant = (y - (3 * row + 2) * NOTCH) * this.pitch.y;
      gaps[HexWay.NorthEast] = 0.5 - half + slant;
      gaps[HexWay.East] = 0.5 - 2 * half;
      gaps[HexWay.SouthEast] = 0.5 - half - slant;
      for (let way = 0; way < 3; way++) gaps[way + 3] = 1 - gaps[way];
    }
    return this.tileAt(column, row);
  }

  /** The largest regular hexagon or triangle that fits. */
  override exactOutline(id: string): ((tile: Tile) => boolean) | undefined {
    const { columns, rows } = this;
    const side = Math.min(columns, rows);
    if (id === 'hexagon') {
      const middle = this.tileAt((columns - 1) >> 1, (rows - 1) >> 1);
      return (tile) => this.distance(tile, middle) <= (side - 1) >> 1;
    }
    if (id !== 'triangle') return undefined;
    const top = (rows - side) >> 1;
    const baseLeft = this.halvesOf(this.tileAt((columns - side) >> 1, top + side - 1));
    return (tile) => {
      const down = this.rowOf(tile) - top;
      return down < side && Math.abs(this.halvesOf(tile) - (baseLeft + side - 1)) <= down;
    };
  }

  /** How many half columns its centre lies from the left. */
  private halvesOf(tile: Tile): number {
    return 2 * (tile % this.columns) + (this.rowOf(tile) & 1) + 1;
  }

  private corner(tile: Tile, at: number): Spot {
    return { x: (this.halvesOf(tile) + CORNERS[at][0]) / 2, y: (3 * this.rowOf(tile) + 2 + CORNERS[at][1]) * NOTCH };
  }
}
