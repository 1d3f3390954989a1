import type { Point } from '../../../src-shared/maze/grid';
import { Shade, type Shades } from './shades';

/** More spots than this are a dotted line. */
const MAX_SPOTS = 16;

/**
 * The centres of the spots of one colour, in pixels. None if the colour spreads over more than `reach`
 * anywhere, as a painted solution does. Paints over what it has seen.
 */
export function takeSpots({ width, height, shades }: Shades, shade: Shade, reach: number): Point[] {
  const spots: { centre: Point; area: number }[] = [];
  for (let first = shades.indexOf(shade); first >= 0; first = shades.indexOf(shade, first)) {
    const pixels = [first];
    shades[first] = Shade.Paint;
    const top = Math.floor(first / width);
    let [left, right, bottom] = [width, 0, top];
    for (const pixel of pixels) {
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      [left, right, bottom] = [Math.min(left, x), Math.max(right, x), Math.max(bottom, y)];
      if (right - left >= reach || bottom - top >= reach) return [];
      for (const next of [x > 0 && pixel - 1, x < width - 1 && pixel + 1, pixel - width, y < height && pixel + width]) {
        if (next === false || shades[next] !== shade) continue;
        shades[next] = Shade.Paint;
        pixels.push(next);
      }
    }
    spots.push({ centre: [(left + right) >> 1, (top + bottom) >> 1], area: pixels.length });
    if (spots.length > MAX_SPOTS ** 2) return [];
  }
  // Smoothing leaves specks of a colour where two others meet.
  const least = Math.max(0, ...spots.map(({ area }) => area)) / 4;
  const centres = spots.filter(({ area }) => area >= least).map(({ centre }) => centre);
  return centres.length > MAX_SPOTS ? [] : centres;
}
