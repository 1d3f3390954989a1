import type { Spot } from '#shared/grid/geometry';
import { encloses, enclosesSpot, longerSideOf, Mask, type Patch } from '../pixels/mask';
import type { PixelRect } from '../pixels/raster';

/** In corridor widths. A shorter patch of ink is a letter, an arrow or a free-standing piece of wall. */
const MIN_WALL = 2.5;
/** Another patch with this share of the maze's winding is a second maze. */
const MIN_SECOND_MAZE = 0.3;
/** Winding counts for this little if the patch touches the picture's edge, where the background usually is. */
const EDGE_WEIGHT = 0.15;
/** Below the median, because samples at junctions and in rooms overestimate the corridor width. */
const CORRIDOR_QUANTILE = 0.35;
/** Points at which the corridor is measured. A tenth must have ink on all four sides, or there is no maze. */
const WIDTH_SAMPLES = 1000;

/** The part of a picture that is the maze, as opposed to titles, labels, frames, axes and buttons. */
export interface MazeRegion {
  readonly ink: Mask;
  /** The long walls, including the border. */
  readonly walls: Mask;
  /** All other ink, inside or outside the maze. */
  readonly otherInk: Mask;
  readonly box: PixelRect;
  /** The width of a corridor, in pixels. */
  readonly corridor: number;
  /** The thickness of a wall, in pixels. */
  readonly wall: number;
  /** Whether the ink winds like a maze. If not, this is merely the longest line in the picture. */
  readonly winds: boolean;
  /** Whether it has too few walls to form corridors, so that `corridor` is a guess. */
  readonly isSparse: boolean;
  /** Whether there is a second maze, or another floor of this one, beside it. */
  readonly hasSecondMaze: boolean;
  /** Whether the walls are so wide that they could really be the corridors. */
  readonly hasThickWalls: boolean;
  /** Whether it does not touch the picture's edge and is too large to be a title. */
  readonly isClear: boolean;
}

/** Grows the region from the patch of ink that winds most, preferring patches that span all `points`. */
export function findRegion(ink: Mask, points: readonly Spot[] = []): MazeRegion | undefined {
  const { labels, patches } = ink.patches('corners');
  // Winding is the outline beyond twice the bounding box's perimeter. Frames, circles and lines have none.
  const winding = ({ outline, left, top, right, bottom }: Patch): number => outline - 4 * (right - left + bottom - top);
  const reaches = (patch: Patch, point: Spot): boolean => enclosesSpot(patch, point, 0.3 * longerSideOf(patch));
  const reaching = patches.filter((patch) => points.every((point) => reaches(patch, point)));
  const most = (measure: (patch: Patch) => number): Patch =>
    (reaching.length > 0 ? reaching : patches).reduce((best, patch) => (measure(patch) > measure(best) ? patch : best));
  if (patches.length === 0) return undefined;
  // A patch at the edge is usually the table under the page, unless it also runs between the inner patch's walls.
  const any = most(winding);
  const clear = most((patch) => winding(patch) * (encloses(ink.inner, patch) ? 1 : EDGE_WEIGHT));
  let between = 0;
  for (let y = clear.top; y < clear.bottom && any !== clear; y++) {
    for (let x = clear.left; x < clear.right; x++) between += Number(labels[y * ink.width + x] === any.label);
  }
  const [mostWinding, longest] = [between > 0.1 * clear.area ? any : clear, most(({ outline }) => outline)];
  // Letters wind too, so require a minimum size.
  const winds = winding(mostWinding) > 0 && longerSideOf(mostWinding) > longerSideOf(longest) / 12;
  const seed = winds ? mostWinding : longest;
  // Measure the centre separately, since the space between the maze and a touching frame distorts the result.
  const [dx, dy] = [seed.right - seed.left, seed.bottom - seed.top].map((side) => side >> 2);
  const middle = { left: seed.left + dx, top: seed.top + dy, right: seed.right - dx, bottom: seed.bottom - dy };
  const [all, central] = [seed, middle].map((box) => corridorIn(ink, box));
  const measured = all && central && central < 0.7 * all && central > 0.3 * all ? central : all;
  if (!measured) return undefined;
  const isSparse = longerSideOf(seed) < 4 * measured;
  const corridor = isSparse ? longerSideOf(seed) / 12 : measured;
  const isLong = (patch: Patch): boolean => longerSideOf(patch) >= MIN_WALL * corridor;
  const isApart = apartFrom(seed, ink);
  const others = patches.filter((patch) => isLong(patch) && patch !== seed && !isApart(patch));
  const joined = new Uint8Array(patches.length + 1);
  joined[seed.label] = 1;
  let box: PixelRect = seed;
  for (let before: PixelRect | undefined; !before || !encloses(before, box); ) {
    before = box;
    for (const patch of others) {
      // A straight corridor can split the walls in two. If the user gave points, join both halves across it.
      if (!overlap(patch, box, points.length > 0 ? 1.2 * corridor : 0)) continue;
      joined[patch.label] = 1;
      box = around(box, patch);
    }
  }
  const walls = Mask.of(ink, (pixel) => joined[labels[pixel]] === 1);
  const otherInk = Mask.of(ink, (pixel) => labels[pixel] > 0 && !joined[labels[pixel]]);
  const isSecondMaze = (patch: Patch): boolean =>
    !joined[patch.label] &&
    2 * longerSideOf(patch) > longerSideOf(seed) &&
    winding(patch) > MIN_SECOND_MAZE * winding(seed);
  const wall = (2 * seed.area) / seed.outline;
  const hasSecondMaze = winds && others.some(isSecondMaze);
  const hasThickWalls = wall > 0.4 * corridor;
  const isLarge = Math.min(box.right - box.left, box.bottom - box.top) > Math.min(ink.width, ink.height) / 8;
  const isClear = isLarge && encloses(ink.inner, box);
  return { ink, walls, otherInk, box, corridor, wall, winds, isSparse, hasSecondMaze, hasThickWalls, isClear };
}

/** Returns a test for patches that are not part of the maze: frames around it, and ink at the picture's edge. */
function apartFrom(seed: Patch, ink: Mask): (patch: Patch) => boolean {
  if (!encloses(ink.inner, seed, -2)) return () => false;
  const { labels, patches } = Mask.of(ink, (pixel) => !ink.bits[pixel]).patches('sides');
  const surroundings = patches[labels[seed.first - ink.width] - 1];
  return (patch) => !encloses(ink.inner, patch) || encloses(patch, surroundings);
}

/** Estimates the corridor width from the shorter of the horizontal and vertical free runs at many sample points. */
function corridorIn(ink: Mask, { left, top, right, bottom }: PixelRect): number | undefined {
  const run = (x: number, y: number, dx: number, dy: number): number => {
    for (let steps = 0; x >= 0 && x < ink.width && y >= 0 && y < ink.height; steps++, x += dx, y += dy) {
      if (ink.has(x, y)) return steps;
    }
    return Infinity;
  };
  const widths: number[] = [];
  for (let count = 0; count < WIDTH_SAMPLES; count++) {
    const x = left + Math.floor(((count * Math.SQRT2) % 1) * (right - left));
    const y = top + Math.floor(((count * Math.E) % 1) * (bottom - top));
    const [across, down] = [run(x, y, 1, 0) + run(x, y, -1, 0), run(x, y, 0, 1) + run(x, y, 0, -1)];
    if (across > 0 && across + down < Infinity) widths.push(Math.min(across, down) - 1);
  }
  return widths.length < WIDTH_SAMPLES / 10
    ? undefined
    : widths.sort((a, b) => a - b)[Math.floor(CORRIDOR_QUANTILE * widths.length)];
}

function overlap(a: PixelRect, b: PixelRect, slack: number): boolean {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < slack;
}

function around(a: PixelRect, b: PixelRect): PixelRect {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  return { left, top, right: Math.max(a.right, b.right), bottom: Math.max(a.bottom, b.bottom) };
}
