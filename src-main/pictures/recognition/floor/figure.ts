import type { Spot } from '#shared/grid/geometry';
import { extentOf, holds, Mask, type Patch } from '../pixels/mask';
import type { Box } from '../pixels/raster';

/** In corridors. A smaller patch of ink is a letter, an arrow or a short wall that stands alone. */
const LEAST_WALL = 2.5;
/** What winds this share as much as the maze is a maze too. */
const LEAST_RIVAL = 0.3;

/** A maze among all else in a picture: titles, labels, frames, axes and buttons. */
export class Figure {
  private constructor(
    readonly ink: Mask,
    /** Its long walls, and so its border. */
    readonly walls: Mask,
    /** The lesser ink, within it or not. */
    readonly scraps: Mask,
    readonly box: Box,
    /** How wide its corridors are, in pixels. */
    readonly corridor: number,
    /** How thick its walls are, in pixels. */
    readonly wall: number,
    /** Whether it winds as only a maze does. Otherwise it is just the longest line. */
    readonly winds: boolean,
    /** Whether it is too empty to have corridors, so that their width is a guess. */
    readonly isHall: boolean,
    /** Whether another maze, or another floor of this one, stands beside it. */
    readonly hasRival: boolean,
  ) {}

  /** Whether its walls are wide enough to be the corridors instead. */
  get hasThickWalls(): boolean {
    return this.wall > 0.4 * this.corridor;
  }

  /** Whether it keeps off the edge of the picture, and is not just a title. */
  get isClear(): boolean {
    const { box, ink } = this;
    const isLarge = Math.min(box.right - box.left, box.bottom - box.top) > Math.min(ink.width, ink.height) / 8;
    return isLarge && holds(ink.inner, box);
  }

  /** Begins with the patch of ink that winds most, among those that reach to the `points` if any do. */
  static find(ink: Mask, points: readonly Spot[] = []): Figure | undefined {
    const { numbers, patches } = ink.patches('corners');
    // A frame, a circle or a straight line has at most twice the outline of its box.
    const winding = ({ outline, left, top, right, bottom }: Patch): number =>
      outline - 4 * (right - left + bottom - top);
    const reaching = patches.filter((patch) =>
      points.every(({ x, y }) => holds(patch, { left: x, top: y, right: x, bottom: y }, 0.3 * extentOf(patch))),
    );
    const most = (measure: (patch: Patch) => number): Patch =>
      (reaching.length > 0 ? reaching : patches).reduce((best, patch) =>
        measure(patch) > measure(best) ? patch : best,
      );
    if (patches.length === 0) return undefined;
    // What touches the edge is more often the table under the page, unless it runs on between the other's walls.
    const [any, clear] = [most(winding), most((patch) => winding(patch) * (holds(ink.inner, patch) ? 1 : 0.15))];
    let between = 0;
    for (let y = clear.top; y < clear.bottom && any !== clear; y++) {
      for (let x = clear.left; x < clear.right; x++) between += Number(numbers[y * ink.width + x] === any.number);
    }
    const [winder, longest] = [between > 0.1 * clear.area ? any : clear, most(({ outline }) => outline)];
    // A letter winds too.
    const winds = winding(winder) > 0 && extentOf(winder) > extentOf(longest) / 12;
    const seed = winds ? winder : longest;
    // The space between a maze and a frame that touches it would count too, so the middle is measured apart.
    const [dx, dy] = [seed.right - seed.left, seed.bottom - seed.top].map((side) => side >> 2);
    const middle = { left: seed.left + dx, top: seed.top + dy, right: seed.right - dx, bottom: seed.bottom - dy };
    const [all, central] = [seed, middle].map((box) => corridorIn(ink, box));
    const measured = all && central && central < 0.7 * all && central > 0.3 * all ? central : all;
    if (!measured) return undefined;
    const isHall = extentOf(seed) < 4 * measured;
    const corridor = isHall ? extentOf(seed) / 12 : measured;
    const isLong = (patch: Patch): boolean => extentOf(patch) >= LEAST_WALL * corridor;
    const isApart = apartFrom(seed, ink);
    const others = patches.filter((patch) => isLong(patch) && patch !== seed && !isApart(patch));
    const joined = new Uint8Array(patches.length + 1);
    joined[seed.number] = 1;
    let box: Box = seed;
    for (let before: Box | undefined; !before || !holds(before, box); ) {
      before = box;
      for (const patch of others) {
        // A straight corridor can part a maze in two. With points, there is no doubt that both halves are meant.
        if (!overlap(patch, box, points.length > 0 ? 1.2 * corridor : 0)) continue;
        joined[patch.number] = 1;
        box = around(box, patch);
      }
    }
    const walls = Mask.of(ink, (pixel) => joined[numbers[pixel]] === 1);
    const scraps = Mask.of(ink, (pixel) => numbers[pixel] > 0 && !joined[numbers[pixel]]);
    const isRival = (patch: Patch): boolean =>
      !joined[patch.number] && 2 * extentOf(patch) > extentOf(seed) && winding(patch) > LEAST_RIVAL * winding(seed);
    const wall = (2 * seed.area) / seed.outline;
    return new Figure(ink, walls, scraps, box, corridor, wall, winds, isHall, winds && others.some(isRival));
  }
}

/** Tells a frame, which closes round the seed's surroundings, and what reaches in from beyond the picture. */
function apartFrom(seed: Patch, ink: Mask): (patch: Patch) => boolean {
  if (!holds(ink.inner, seed, -2)) return () => false;
  const { numbers, patches } = Mask.of(ink, (pixel) => !ink.bits[pixel]).patches('sides');
  const surroundings = patches[numbers[seed.first - ink.width] - 1];
  return (patch) => !holds(ink.inner, patch) || holds(patch, surroundings);
}

/** Measured across and down from many places that have ink on all four sides. The shorter way crosses the corridor. */
function corridorIn(ink: Mask, { left, top, right, bottom }: Box): number | undefined {
  const run = (x: number, y: number, dx: number, dy: number): number => {
    for (let steps = 0; x >= 0 && x < ink.width && y >= 0 && y < ink.height; steps++, x += dx, y += dy) {
      if (ink.has(x, y)) return steps;
    }
    return Infinity;
  };
  const widths: number[] = [];
  for (let count = 0; count < 1000; count++) {
    const x = left + Math.floor(((count * Math.SQRT2) % 1) * (right - left));
    const y = top + Math.floor(((count * Math.E) % 1) * (bottom - top));
    const [across, down] = [run(x, y, 1, 0) + run(x, y, -1, 0), run(x, y, 0, 1) + run(x, y, 0, -1)];
    if (across > 0 && across + down < Infinity) widths.push(Math.min(across, down) - 1);
  }
  return widths.length < 100 ? undefined : widths.sort((a, b) => a - b)[Math.floor(0.35 * widths.length)];
}

function overlap(a: Box, b: Box, slack: number): boolean {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < slack;
}

function around(a: Box, b: Box): Box {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}
