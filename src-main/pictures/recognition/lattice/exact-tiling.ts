import { gcd } from '#shared/util/numbers';
import { Shade, type Shades } from '../pixels/shades';
import type { Profile } from './profile';
import { centresOf, Tiling } from './tiling';

/** In a tile map, at least this share of the corridors, or of the obstacles, is one tile wide. */
const LEAST_FINE = 0.2;
/** Tiles of this many pixels or more do not line up by chance. */
const SURE_SCALE = 3;
/** In tiles. A line drawing of a maze does not fit into a smaller picture. */
const SMALL_SIDE = 32;

/** Cuts a picture into tiles so that no wall edge falls inside a tile. The picture must contain some wall. */
export class ExactTiling {
  /** For x and for y: every position at which a wall begins or ends. */
  private readonly axes: readonly number[][];
  /** The side of the largest square tile that fits every edge, in pixels. */
  readonly scale: number;

  constructor(
    private readonly picture: Shades,
    profiles: readonly Profile[],
  ) {
    this.axes = profiles.map(({ begins, ends }) => [...begins.keys()].filter((at) => begins[at] + ends[at] > 0));
    this.scale = this.axes.reduce((most, edges) => edges.reduce((a, edge) => gcd(a, edge - edges[0]), most), 0);
  }

  /** Alternating walls and rooms of different widths, at the largest pitch that fits every edge. */
  rooms(): Tiling | undefined {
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
  squares(): Tiling {
    const [columns, rows] = this.axes.map((edges) => steps(edges, this.scale));
    return this.sample(columns, rows, false);
  }

  /** Whether the squares are surely tiles, even if they form no corridors, as in a cave map. */
  get isBlocky(): boolean {
    return this.scale >= SURE_SCALE || this.axes.every((edges) => lengthOf(edges) <= SMALL_SIDE * this.scale);
  }

  private sample(columns: number[], rows: number[], hasRooms: boolean): Tiling {
    const { shades, width } = this.picture;
    const [xs, ys] = [centresOf(columns), centresOf(rows)];
    return Tiling.of(columns, rows, hasRooms, (x, y) => shades[ys[y] * width + xs[x]] === Shade.Wall);
  }
}

/** Whether many corridors or obstacles are one tile wide. They are not if the tiles are just a drawing's pixels. */
export function hasFineGrain(tiling: Tiling): boolean {
  let [floor, narrow, stretches, lone] = [0, 0, 0, 0];
  for (let y = 0; y < tiling.height; y++) {
    for (let x = 0; x < tiling.width; x++) {
      const left = tiling.isWall(x - 1, y);
      const right = tiling.isWall(x + 1, y);
      const above = y > 0 && tiling.isWall(x, y - 1);
      const below = y + 1 < tiling.height && tiling.isWall(x, y + 1);
      if (tiling.isWall(x, y)) {
        lone += Number(!(left || right || above || below));
        continue;
      }
      floor++;
      stretches += Number(left) + Number(above);
      narrow += Number(left && right) + Number(above && below);
    }
  }
  const walls = tiling.width * tiling.height - floor;
  return narrow >= LEAST_FINE * Math.max(stretches, floor / 2) || lone >= LEAST_FINE * walls;
}

function steps(edges: readonly number[], step: number): number[] {
  return Array.from({ length: Math.floor(lengthOf(edges) / step) + 1 }, (_, index) => edges[0] + index * step);
}

function lengthOf(edges: readonly number[]): number {
  return edges[edges.length - 1] - edges[0];
}
