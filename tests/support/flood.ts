/* Reads the connections of a maze out of its pixels. It knows where the cells' centres are, and nothing of the walls. */

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Four bytes a pixel, red first. */
  readonly data: ArrayLike<number>;
}

export interface Seed {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** Within this distance, ink is a mark and no wall. */
  readonly marked: number;
  /** Whether a point can be in its cell, where being nearest does not settle that. Other points are flooded last. */
  readonly mayOwn?: (x: number, y: number) => boolean;
}

export const pair = (a: number, b: number): string => `${Math.min(a, b)}-${Math.max(a, b)}`;
export const isPaper = ({ data }: Pixels, at: number): boolean => [0, 1, 2].every((part) => data[4 * at + part] > 235);
export const pixelAt = ({ width }: Pixels, x: number, y: number): number => Math.floor(y) * width + Math.floor(x);

/** Water spreads over the paper from all seeds at once, no further than `reach`. Two are linked where their waters meet. */
export function flood(pixels: Pixels, seeds: readonly Seed[], reach: number) {
  const { width, height } = pixels;
  const owners = new Int32Array(width * height);
  const links = new Set<string>();
  const fronts: [number, number, Seed][][] = Array.from({ length: reach + 1 }, () => []);
  fronts[0] = seeds.map((seed) => [Math.floor(seed.x), Math.floor(seed.y), seed]);
  for (const [level, front] of fronts.entries()) {
    for (const [x, y, seed] of front) {
      const at = y * width + x;
      const distance = Math.hypot(x + 0.5 - seed.x, y + 0.5 - seed.y);
      if (x < 0 || y < 0 || x >= width || y >= height || owners[at] === seed.id) continue;
      if (distance >= seed.marked && !isPaper(pixels, at)) continue;
      if (level < reach && seed.mayOwn?.(x + 0.5, y + 0.5) === false) {
        fronts[reach].push([x, y, seed]);
        continue;
      }
      if (owners[at]) {
        links.add(pair(owners[at], seed.id));
        continue;
      }
      owners[at] = seed.id;
      if (distance < reach)
        fronts[Math.max(level, Math.floor(distance))].push(
          [x + 1, y, seed],
          [x - 1, y, seed],
          [x, y + 1, seed],
          [x, y - 1, seed],
        );
    }
  }
  return { owners, links };
}
