import { tileGrid } from '#main/formats/import/resolve/tiles';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { gcd } from '#shared/util/numbers';
import { type ClassImage, PixelClass } from '../pixels/classify';
import type { AxisProfile } from './periods';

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

/** In a tile map, at least this share of the corridors, or of the obstacles, is one tile wide. */
const MIN_FINE = 0.2;
/** Tiles of this many pixels or more do not line up by chance. */
const SURE_SCALE = 3;
/** In tiles. A line drawing of a maze does not fit into a smaller picture. */
const SMALL_SIDE = 32;

/** Cuts a picture into tiles so that no wall edge falls inside a tile. The picture must contain some wall. */
export class ExactTiler {
  /** For x and for y: every position at which a wall begins or ends. */
  private readonly axes: readonly number[][];
  /** The side of the largest square tile that fits every edge, in pixels. */
  readonly scale: number;

  constructor(
    private readonly picture: ClassImage,
    profiles: readonly AxisProfile[],
  ) {
    this.axes = profiles.map(({ begins, ends }) => [...begins.keys()].filter((at) => begins[at] + ends[at] > 0));
    this.scale = this.axes.reduce((most, edges) => edges.reduce((a, edge) => gcd(a, edge - edges[0]), most), 0);
  }

  /** Alternating walls and rooms of different widths, at the largest pitch that fits every edge. */
  rooms(): TileImage | undefined {
    const { axes } = this;
    const wall = Math.min(...axes.flatMap((edges) => [edges[1] - edges[0], lengthOf(edges.slice(-2))]));
    const whole = gcd(lengthOf(axes[0]) - wall, lengthOf(axes[1]) - wall);
    for (let pitch = whole; pitch > wall; pitch--) {
      if (whole % pitch !== 0) continue;
      if (!axes.every((edges) => edges.every((edge) => [0, wall].includes((edge - edges[0]) % pitch)))) continue;
      if (pitch === 2 * wall) return undefined;
      const [columns, rows] = axes.map((edges) => steps(edges, pitch).flatMap((at) => [at, at + wall]));
      return this.sample(columns, rows, true).withPosts();
    }
    return undefined;
  }

  /** Equal square tiles. This always succeeds, if only with single pixels, so it is no evidence of a maze. */
  squares(): TileImage {
    const [columns, rows] = this.axes.map((edges) => steps(edges, this.scale));
    return this.sample(columns, rows, false);
  }

  /** Whether the squares are surely tiles, even if they form no corridors, as in a cave map. */
  get isBlocky(): boolean {
    return this.scale >= SURE_SCALE || this.axes.every((edges) => lengthOf(edges) <= SMALL_SIDE * this.scale);
  }

  private sample(columns: number[], rows: number[], hasRooms: boolean): TileImage {
    const { classes, width } = this.picture;
    const [xs, ys] = [centresOf(columns), centresOf(rows)];
    return new TileImage(columns, rows, hasRooms, (x, y) => classes[ys[y] * width + xs[x]] === PixelClass.Wall);
  }
}

/** Whether many corridors or obstacles are one tile wide. They are not if the tiles are just a drawing's pixels. */
export function hasSingleTileDetail(tiled: TileImage): boolean {
  let [floor, narrow, stretches, lone] = [0, 0, 0, 0];
  for (let y = 0; y < tiled.height; y++) {
    for (let x = 0; x < tiled.width; x++) {
      const left = tiled.isWall(x - 1, y);
      const right = tiled.isWall(x + 1, y);
      const above = y > 0 && tiled.isWall(x, y - 1);
      const below = y + 1 < tiled.height && tiled.isWall(x, y + 1);
      if (tiled.isWall(x, y)) {
        lone += Number(!(left || right || above || below));
        continue;
      }
      floor++;
      stretches += Number(left) + Number(above);
      narrow += Number(left && right) + Number(above && below);
    }
  }
  const walls = tiled.width * tiled.height - floor;
  return narrow >= MIN_FINE * Math.max(stretches, floor / 2) || lone >= MIN_FINE * walls;
}

function steps(edges: readonly number[], step: number): number[] {
  return Array.from({ length: Math.floor(lengthOf(edges) / step) + 1 }, (_, index) => edges[0] + index * step);
}

function lengthOf(edges: readonly number[]): number {
  return edges[edges.length - 1] - edges[0];
}
