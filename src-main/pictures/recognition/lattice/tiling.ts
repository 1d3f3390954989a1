import { tileGrid } from '#main/formats/import/draft/tiles';
import type { SquareGrid } from '#shared/grid/square/square-grid';

/** A picture cut into tiles, each of which is wall or floor. */
export class Tiling {
  /** `columns` and `rows` hold the first pixel of each tile, followed by the pixel after the last tile. */
  constructor(
    readonly columns: readonly number[],
    readonly rows: readonly number[],
    private readonly walls: Uint8Array,
    /** Whether posts and walls lie on the even rows and columns, with rooms between them. */
    readonly hasRooms: boolean,
  ) {}

  static of(
    columns: readonly number[],
    rows: readonly number[],
    hasRooms: boolean,
    isWall: (x: number, y: number) => boolean,
  ): Tiling {
    const [width, height] = [columns.length - 1, rows.length - 1];
    const walls = new Uint8Array(width * height);
    for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) walls[at++] = Number(isWall(x, y));
    return new Tiling(columns, rows, walls, hasRooms);
  }

  get width(): number {
    return this.columns.length - 1;
  }

  get height(): number {
    return this.rows.length - 1;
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
  withPosts(mayStand: (x: number, y: number) => boolean = () => true): Tiling {
    const endsWall = (x: number, y: number): boolean =>
      this.isWall(x - 1, y) || this.isWall(x + 1, y) || this.isWall(x, y - 1) || this.isWall(x, y + 1);
    const isWall = (x: number, y: number): boolean =>
      this.isWall(x, y) || (x % 2 === 0 && y % 2 === 0 && endsWall(x, y) && mayStand(x, y));
    return Tiling.of(this.columns, this.rows, true, isWall);
  }

  /** Counts the solid rooms, and the closed and open sides between rooms that are not solid. */
  census(): { solid: number; walls: number; doors: number } {
    const census = { solid: 0, walls: 0, doors: 0 };
    for (let y = 1; y < this.height; y += 2) {
      for (let x = 1; x < this.width; x += 2) {
        if (this.isWall(x, y)) {
          census.solid++;
          continue;
        }
        if (x > 1 && !this.isWall(x - 2, y)) census[this.isWall(x - 1, y) ? 'walls' : 'doors']++;
        if (y > 1 && !this.isWall(x, y - 2)) census[this.isWall(x, y - 1) ? 'walls' : 'doors']++;
      }
    }
    return census;
  }

  /** Drops the seams of a map of blocks, keeping every second row and column from `first`. */
  blocks(first: 0 | 1): Tiling {
    const [columns, rows] = [this.columns, this.rows].map((edges) => {
      const starts = edges.slice(0, -1).filter((_, at) => at % 2 === first);
      return [...starts, edges[edges.length - 1]];
    });
    return Tiling.of(columns, rows, false, (x, y) => this.isWall(2 * x + first, 2 * y + first));
  }
}

/** The pixel in the middle of each tile. */
export function centresOf(edges: readonly number[]): number[] {
  return edges.slice(1).map((end, at) => (edges[at] + end - 1) >> 1);
}
