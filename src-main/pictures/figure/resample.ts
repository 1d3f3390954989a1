import type { Pixels, Raster } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import type { Box } from '#shared/grid/geometry';

/** The source pixels that make up one new pixel along one axis. The weights add up to 1. */
interface Taps {
  readonly first: number;
  readonly weights: readonly number[];
}

/** A part of a picture at another size, smoothly. Colours are weighted by opacity, so hidden ones do not bleed. */
export function resampled(raster: Raster, part: Box, { width, height }: Dimensions): Pixels {
  const colours = 'indices' in raster ? raster.palette : raster.rgba;
  const indices = 'indices' in raster ? raster.indices : undefined;
  const columns = tapsOf(part.x, part.width, width, raster.width);
  const rgba = new Uint8Array(4 * width * height);
  const line = new Float32Array(4 * raster.width);
  for (const [y, row] of tapsOf(part.y, part.height, height, raster.height).entries()) {
    line.fill(0);
    for (const [tap, weight] of row.weights.entries()) {
      for (let to = 0, pixel = (row.first + tap) * raster.width; to < line.length; to += 4, pixel++) {
        const from = 4 * (indices ? indices[pixel] : pixel);
        const share = weight * colours[from + 3];
        line[to] += share * colours[from];
        line[to + 1] += share * colours[from + 1];
        line[to + 2] += share * colours[from + 2];
        line[to + 3] += share;
      }
    }
    for (let x = 0, to = 4 * y * width; x < width; x++, to += 4) {
      const { first, weights } = columns[x];
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let tap = 0, from = 4 * first; tap < weights.length; tap++, from += 4) {
        red += weights[tap] * line[from];
        green += weights[tap] * line[from + 1];
        blue += weights[tap] * line[from + 2];
        alpha += weights[tap] * line[from + 3];
      }
      if (alpha === 0) continue;
      rgba[to] = red / alpha + 0.5;
      rgba[to + 1] = green / alpha + 0.5;
      rgba[to + 2] = blue / alpha + 0.5;
      rgba[to + 3] = alpha + 0.5;
    }
  }
  return { width, height, rgba };
}

/** The size with the same proportions whose longer side is that long. */
export function sizeWithin({ width, height }: Dimensions, side: number): Dimensions {
  const scaled = (length: number): number => Math.max(1, Math.round((length * side) / Math.max(width, height)));
  return { width: scaled(width), height: scaled(height) };
}

/** A triangle filter: it interpolates when enlarging, and averages when shrinking. */
function tapsOf(from: number, length: number, count: number, limit: number): Taps[] {
  const step = length / count;
  const reach = Math.max(1, 0.75 * step);
  return Array.from({ length: count }, (_, at) => {
    const centre = from + (at + 0.5) * step - 0.5;
    const first = Math.max(0, Math.ceil(centre - reach));
    const last = Math.min(limit - 1, Math.floor(centre + reach));
    const heights = Array.from({ length: last - first + 1 }, (_, tap) => 1 - Math.abs(first + tap - centre) / reach);
    const total = heights.reduce((sum, height) => sum + height, 0);
    return { first, weights: heights.map((height) => height / total) };
  });
}
