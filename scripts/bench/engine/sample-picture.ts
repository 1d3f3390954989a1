import type { Pixels } from '#shared/drawing/pixels';

const SIDE = 800;

/** A shaded flower with a hole, and a separate disc, on white. It suits all three ways to show a picture. */
export function samplePicture(): Pixels {
  const rgba = new Uint8Array(4 * SIDE * SIDE).fill(255);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const [x, y] = [(2 * (at % SIDE)) / SIDE - 1, (2 * Math.floor(at / SIDE)) / SIDE - 1];
    const radius = Math.hypot(x, y);
    const isFlower = radius > 0.2 && radius < 0.75 + 0.2 * Math.cos(6 * Math.atan2(y, x));
    if (isFlower || Math.hypot(x - 0.8, y - 0.8) < 0.15) rgba.fill(100 + 80 * Math.sin(9 * x) * y, 4 * at, 4 * at + 3);
  }
  return { width: SIDE, height: SIDE, rgba };
}
