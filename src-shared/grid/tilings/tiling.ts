import type { Area } from '../area';
import type { Edge, Spot } from '../geometry';
import type { Direction } from '../grid';

/** A cell's place in reading order on one floor, from 0. */
export type Tile = number;
export const NO_TILE = -1;

/** One floor of cells of one shape, with nothing in them. A cell's centre lies about half a unit from its sides. */
export abstract class Tiling {
  /** The most sides that a cell has. Its directions run clockwise. */
  abstract readonly degree: number;
  /** The sides that each cell stores, so that every inner side is stored once. Files list them in this order. */
  abstract readonly ownSides: readonly Direction[];
  /** The size of the floor when drawn. */
  abstract readonly width: number;
  abstract readonly height: number;
  abstract readonly count: number;
  abstract readonly rows: number;

  abstract lengthOf(row: number): number;
  /** Returns `NO_TILE` outside the floor. */
  abstract tileAt(column: number, row: number): Tile;
  abstract rowOf(tile: Tile): number;
  /** The neighbour on that side, or `NO_TILE` beyond the border and for a side that the cell does not have. */
  abstract beyond(column: number, row: number, side: Direction): Tile;
  /** The direction in which that neighbour has the same side. */
  abstract back(column: number, row: number, side: Direction): Direction;
  /** The fewest steps between two cells, ignoring walls. */
  abstract distance(a: Tile, b: Tile): number;
  /** Must give the same result on every machine, because masks, and so the mazes of seeds, depend on it. */
  abstract centre(tile: Tile): Spot;
  /** Undefined for a direction that the cell lacks. */
  abstract edge(tile: Tile, direction: Direction): Edge | undefined;
  abstract corners(tile: Tile): readonly Spot[];
  /** Runs per pixel when zoomed out. Fills `gaps` with the distance to each side, or infinity for a missing one. */
  abstract tileUnder(spot: Spot, gaps?: Float64Array): Tile;
  /** The cells that touch the area, and possibly a few more, in rising order within a row. */
  abstract tilesIn(area: Area): Iterable<Tile>;

  columnOf(tile: Tile): number {
    return tile - this.tileAt(0, this.rowOf(tile));
  }

  /** Whether the cell stores this one of its `ownSides`. Sides on the border are not stored. */
  owns(column: number, row: number, side: Direction): boolean {
    return this.beyond(column, row, side) !== NO_TILE;
  }

  link(from: Tile, to: Tile): readonly Edge[] {
    return [{ from: this.centre(from), to: this.centre(to) }];
  }

  /** If the cells can follow the outline exactly, returns a test of whether a cell is inside it. */
  exactOutline(_id: string): ((tile: Tile) => boolean) | undefined {
    return undefined;
  }
}

/** Cells in rows of equal length. */
export abstract class RowTiling extends Tiling {
  readonly count: number;
  /** The distance from one column to the next, and from one row to the next. */
  protected abstract readonly pitch: Spot;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    super();
    this.count = columns * rows;
  }

  lengthOf(): number {
    return this.columns;
  }

  tileAt(column: number, row: number): Tile {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows ? row * this.columns + column : NO_TILE;
  }

  rowOf(tile: Tile): number {
    return Math.floor(tile / this.columns);
  }

  back(_column: number, _row: number, side: Direction): Direction {
    return (side + this.degree / 2) % this.degree;
  }

  *tilesIn({ left, top, right, bottom }: Area): Iterable<Tile> {
    const { pitch, columns, rows } = this;
    // A cell can reach into the row and the column after its own.
    const firstRow = Math.max(0, Math.floor(top / pitch.y) - 1);
    const lastRow = Math.min(rows - 1, (bottom + 1) / pitch.y);
    const [first, last] = [Math.max(0, Math.floor(left / pitch.x) - 1), Math.min(columns - 1, (right + 1) / pitch.x)];
    for (let row = firstRow; row <= lastRow; row++)
      for (let column = first; column <= last; column++) yield row * columns + column;
  }
}
