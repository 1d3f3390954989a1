import { type Cell, Side } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import { SOLID, SquareGrid } from '#shared/grid/square/square-grid';
import type { PictureMapData } from '#shared/maze/picture-map';

/** The largest distance from one wall to the next, in tiles. */
const MAX_PITCH = 128;

interface WallAxis {
  readonly wall: number;
  /** The first tile of each corridor. The tile before it belongs to a line of walls. */
  readonly corridors: readonly number[];
}

/** A grid of tiles in which walls and corridors alternate regularly, so that it can become cells with thin walls. */
export class ThickWallGrid {
  private constructor(
    private readonly tiles: SquareGrid,
    private readonly columns: readonly number[],
    private readonly rows: readonly number[],
    /** The width of a corridor, in tiles. */
    private readonly breadth: number,
  ) {}

  /** Finds the largest cell size at which thinning neither adds nor loses a connection. */
  static find(tiles: SquareGrid): ThickWallGrid | undefined {
    const { width, height, stride } = tiles;
    const [across, down] = [edgesOf(tiles, 1, width, stride, height), edgesOf(tiles, stride, height, 1, width)];
    for (let pitch = Math.min(MAX_PITCH, Math.max(width, height, 2)); pitch >= 2; pitch--) {
      for (const x of axesOf(across, width, pitch)) {
        for (const y of axesOf(down, height, pitch)) {
          const fits = x.wall === y.wall && x.corridors.length * y.corridors.length >= (pitch > 2 ? 4 : 1);
          const thick = new ThickWallGrid(tiles, x.corridors, y.corridors, pitch - x.wall);
          if (fits && thick.isRegular()) return thick.withoutPadding();
        }
      }
    }
    return undefined;
  }

  thin(): SquareGrid {
    const { columns, rows } = this;
    const grid = SquareGrid.walled(columns.length, rows.length);
    for (const [row, y] of rows.entries()) {
      for (let column = 0; column < columns.length; column++) {
        const [x, cell] = [columns[column], grid.cellAt(column, row)];
        if (!this.isOpen(x, y)) grid.makeSolid(cell);
        if (this.isOpen(x - 1, y)) grid.setSide(cell, Cardinal.West, Side.Passage);
        if (this.isOpen(x, y - 1)) grid.setSide(cell, Cardinal.North, Side.Passage);
      }
    }
    return grid;
  }

  /** Converts the positions of tiles in a picture to the positions of the thinned cells. */
  thinMap(map: PictureMapData): PictureMapData {
    const middles = (starts: readonly number[], tiles: readonly number[]): number[] =>
      starts.map((start) => (tiles[start] + tiles[Math.min(start + this.breadth, tiles.length) - 1]) / 2);
    const [columns, rows] = [middles(this.columns, map.columns), middles(this.rows, map.rows)];
    return { ...map, columns, rows, corridor: map.corridor * this.breadth };
  }

  /** The cell of the thinned grid that a floor tile belongs to, or lies next to. */
  cellOf(tile: Cell, thinned: SquareGrid): Cell {
    const index = (starts: readonly number[], at: number): number => {
      const next = starts.findIndex((start) => start > at);
      return next < 0 ? starts.length - 1 : Math.max(0, next - 1);
    };
    return thinned.cellAt(index(this.columns, this.tiles.xOf(tile)), index(this.rows, this.tiles.yOf(tile)));
  }

  private isOpen(x: number, y: number): boolean {
    return !this.tiles.isSolid(this.tiles.cellAt(x, y));
  }

  /** An opening needs floor on both sides, and a corner post may be missing only where no wall meets it. */
  private isRegular(): boolean {
    const { columns, rows } = this;
    let hasFloor = false;
    for (const [row, y] of rows.entries()) {
      for (let column = 0; column < columns.length; column++) {
        const x = columns[column];
        const [floor, west, north] = [this.isOpen(x, y), this.isOpen(x - 1, y), this.isOpen(x, y - 1)];
        hasFloor ||= floor;
        if (west && !(floor && (column === 0 || this.isOpen(columns[column - 1], y)))) return false;
        if (north && !(floor && (row === 0 || this.isOpen(x, rows[row - 1])))) return false;
        if (column === 0 || row === 0 || !this.isOpen(x - 1, y - 1)) continue;
        const isFree = west && north && this.isOpen(columns[column - 1], y - 1) && this.isOpen(x - 1, rows[row - 1]);
        if (!isFree) return false;
      }
    }
    return hasFloor;
  }

  /** Authors often double the border to reach an even size. That extra line is not a row of cells. */
  private withoutPadding(): ThickWallGrid {
    const { tiles, columns, rows } = this;
    const isInside = (at: number, size: number): boolean => at > 0 && at < size - 1;
    const across = columns.filter((x) => isInside(x, tiles.width) || rows.some((y) => this.isOpen(x, y)));
    const down = rows.filter((y) => isInside(y, tiles.height) || columns.some((x) => this.isOpen(x, y)));
    return new ThickWallGrid(tiles, across, down, this.breadth);
  }
}

/** The positions at which a row or column of tiles differs from the previous one. */
function edgesOf({ cells, topLeft }: SquareGrid, step: number, size: number, along: number, length: number): number[] {
  const edges: number[] = [];
  for (let at = 1; at < size; at++) {
    let cell = topLeft + at * step;
    let left = length;
    for (; left > 0 && !((cells[cell] ^ cells[cell - step]) & SOLID); left--) cell += along;
    if (left > 0) edges.push(at);
  }
  return edges;
}

/** Regular edges fall on exactly two offsets within the pitch. A corridor may begin at either, so return both. */
function axesOf(edges: readonly number[], size: number, pitch: number): WallAxis[] {
  const places = new Set(pitch === 2 ? [0, 1] : edges.map((edge) => edge % pitch));
  if (places.size !== 2) return [];
  const [low, high] = [...places].sort((a, b) => a - b);
  const axis = (first: number, wall: number): WallAxis => {
    const corridors = first > wall ? [0] : [];
    for (let at = first; at < size; at += pitch) corridors.push(at);
    return { wall, corridors };
  };
  return [axis(high, high - low), axis(low, pitch - high + low)];
}
