import { tileGrid } from '#main/formats/import/resolve/tiles';
import type { SquareGrid } from '#shared/grid/square/square-grid';

/** A picture cut into tiles, each of which is wall or floor. */
export class TileImage {
  private readonly walls: Uint8Array;
  readonly width: number;
  readonly height: number;

  /** `columns` and `rows` hold the first pixel of each tile, followed by the pixel after the last tile. */
  constructor(
    readonly columns: readonly number[],
    readonly rows: readonly number[],
    /** Whether posts and walls lie on the even rows and columns, with rooms between them. */
    readonly hasRooms: boolean,
    isWall: (x: number, y: number) => boolean,
  ) {
    const [width, height] = [columns.length - 1, rows.length - 1];
    const walls = new Uint8Array(width * height);
    for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) walls[at++] = Number(isWall(x, y));
    [this.width, this.height, this.walls] = [width, height, walls];
  }

  /** Like `hasRooms`, but also true for equal square tiles whose walls happen to lie only on even lines. */
  get isLattice(): boolean {
    if (this.hasRooms) return true;
    if (this.width % 2 === 0 || this.height % 2 === 0) return false;
    for (let y = 1; y < this.height; y += 2)
      for (let x = 1; x < this.width; x += 2) if (this.isWall(x, y)) return false;
    return true;
  }

  isWall(x: number, y: number): boolean {
    return x >= 0 && x < this.width && this.walls[y * this.width + x] === 1;
  }

  toGrid(): SquareGrid {
    return tileGrid(this.width, this.height, (x, y) => this.isWall(x, y));
  }

  /** Adds a post at each wall end that `mayStand` allows, so that a wall that stops short opens no false passage. */
  withPosts(mayStand: (x: number, y: number) => boolean = () => true): TileImage {
    const endsWall = (x: number, y: number): boolean =>
      this.isWall(x - 1, y) || this.isWall(x + 1, y) || this.isWall(x, y - 1) || this.isWall(x, y + 1);
    const isWall = (x: number, y: number): boolean =>
      this.isWall(x, y) || (x % 2 === 0 && y % 2 === 0 && endsWall(x, y) && mayStand(x, y));
    return new TileImage(this.columns, this.rows, true, isWall);
  }

  /** Counts the solid rooms, and the closed and open sides between rooms that are not solid. */
  countRooms(): { solid: number; walls: number; doors: number } {
    const counts = { solid: 0, walls: 0, doors: 0 };
    for (let y = 1; y < this.height; y += 2) {
      for (let x = 1; x < this.width; x += 2) {
        if (this.isWall(x, y)) {
          counts.solid++;
          continue;
        }
        if (x > 1 && !this.isWall(x - 2, y)) counts[this.isWall(x - 1, y) ? 'walls' : 'doors']++;
        if (y > 1 && !this.isWall(x, y - 2)) counts[this.isWall(x, y - 1) ? 'walls' : 'doors']++;
      }
    }
    return counts;
  }

  /** Drops the seams of a map of blocks, keeping every second row and column from `first`. */
  blocks(first: 0 | 1): TileImage {
    const [columns, rows] = [this.columns, this.rows].map((edges) => {
      const starts = edges.slice(0, -1).filter((_, at) => at % 2 === first);
      return [...starts, edges[edges.length - 1]];
    });
    return new TileImage(columns, rows, false, (x, y) => this.isWall(2 * x + first, 2 * y + first));
  }
}

/** The pixel in the middle of each tile. */
export function centresOf(edges: readonly number[]): number[] {
  return edges.slice(1).map((end, at) => (edges[at] + end - 1) >> 1);
}
