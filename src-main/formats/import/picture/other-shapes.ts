import type { Shades } from './shades';
import { isInk } from './wall-slot';

export type OtherShape = 'round' | 'hexagonal' | 'triangular';

/** In pixels: the side of the squares in which the direction of the walls is measured. */
const WINDOW = 6;
/** In radians. */
const TOLERANCE = Math.PI / 14;
const LEAST_SHARE = 0.7;

/** A short, straight piece of wall. The angle is that of its normal. */
interface Stroke {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

/** Names what a picture without a square lattice shows, by the directions of its walls. */
export function otherShapeOf(picture: Shades): OtherShape | undefined {
  const strokes = strokesOf(picture);
  const share = (offset: (stroke: Stroke) => number, period: number): number =>
    strokes.filter((stroke) => {
      const turns = offset(stroke) / period;
      return Math.abs(turns - Math.round(turns)) * period <= TOLERANCE;
    }).length / strokes.length;
  if (strokes.length === 0 || share(({ angle }) => angle, Math.PI / 2) >= LEAST_SHARE) return undefined;
  const [centreX, centreY] = (['x', 'y'] as const).map(
    (axis) => strokes.reduce((sum, stroke) => sum + stroke[axis], 0) / strokes.length,
  );
  if (share(({ x, y, angle }) => angle - Math.atan2(y - centreY, x - centreX), Math.PI / 2) >= LEAST_SHARE)
    return 'round';
  for (const isUpright of [false, true]) {
    const across = isUpright ? 0 : Math.PI / 2;
    if (share(({ angle }) => angle - across, Math.PI / 3) < LEAST_SHARE) continue;
    return runsOn(picture, isUpright) ? 'triangular' : 'hexagonal';
  }
  return undefined;
}

/** By the structure tensor of each window, leaving out corners and junctions. */
function strokesOf(picture: Shades): Stroke[] {
  const ink = (x: number, y: number): number => Number(isInk(picture, x, y));
  const step = Math.max(WINDOW, Math.ceil(Math.sqrt(picture.shades.length) / 300));
  const strokes: Stroke[] = [];
  for (let top = 0; top < picture.height; top += step) {
    for (let left = 0; left < picture.width; left += step) {
      let [xx, yy, xy] = [0, 0, 0];
      for (let y = top; y < top + WINDOW; y++) {
        for (let x = left; x < left + WINDOW; x++) {
          const [rising, falling] = [ink(x + 1, y - 1) - ink(x - 1, y + 1), ink(x + 1, y + 1) - ink(x - 1, y - 1)];
          const dx = 2 * (ink(x + 1, y) - ink(x - 1, y)) + falling + rising;
          const dy = 2 * (ink(x, y + 1) - ink(x, y - 1)) + falling - rising;
          [xx, yy, xy] = [xx + dx * dx, yy + dy * dy, xy + dx * dy];
        }
      }
      const isStraight = xx + yy >= 12 * WINDOW && Math.hypot(xx - yy, 2 * xy) > 0.7 * (xx + yy);
      if (isStraight) strokes.push({ x: left, y: top, angle: Math.atan2(2 * xy, xx - yy) / 2 });
    }
  }
  return strokes;
}

/** Whether walls go straight on past a corner, as those of hexagons never do. */
function runsOn(picture: Shades, isUpright: boolean): boolean {
  const [lines, length] = isUpright ? [picture.width, picture.height] : [picture.height, picture.width];
  // For each length, the ink that lies in runs of it.
  const ink = new Float64Array(length + 1);
  for (let line = 0; line < lines; line++) {
    for (let at = 0, run = 0; at <= length; at++) {
      if (isUpright ? isInk(picture, line, at) : isInk(picture, at, line)) run++;
      else if (run > 0) [ink[run], run] = [ink[run] + run, 0];
    }
  }
  // The shortest runs only cross the slanting walls.
  const crossing = ink.reduce((best, sum, run) => (sum / run > ink[best] / best ? run : best), 1);
  ink.fill(0, 0, 3 * crossing + 1);
  const total = ink.reduce((sum, part) => sum + part);
  const quantile = (share: number): number => {
    let run = 0;
    for (let sum = ink[0]; sum < share * total; sum += ink[run]) run++;
    return run;
  };
  return quantile(0.9) > 1.6 * quantile(0.25);
}
