import type { Pixels, Raster } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import { gapBetween, type Spot } from '#shared/grid/geometry';
import type { Projection } from '#shared/grid/projection';
import { clamp } from '#shared/util/numbers';

/** `right` and `bottom` are exclusive. */
export type PixelRect = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/** Enough pixels to estimate a picture's colours. */
const SAMPLES = 20_000;

/** The RGBA bytes of the pixels or the palette, and a function that gives a pixel's offset in them. */
function coloursOf(raster: Raster): [colours: Uint8Array, placeOf: (pixel: number) => number] {
  if ('indices' in raster) return [raster.palette, (pixel) => 4 * raster.indices[pixel]];
  return [raster.rgba, (pixel) => 4 * pixel];
}

/** Visits pixels all over the picture. The step is irrational, so that it cannot line up with the maze's grid. */
function sample(raster: Raster, visit: (colours: Uint8Array, at: number) => void): void {
  const [colours, placeOf] = coloursOf(raster);
  const area = raster.width * raster.height;
  for (let count = 0; count < SAMPLES; count++) visit(colours, placeOf(Math.floor(((count * Math.SQRT2) % 1) * area)));
}

/** Blends transparent pixels, in place, onto white, or onto black if the drawing itself is white. */
export function makeOpaque(raster: Raster): void {
  let [clear, light, dark] = [0, 0, 0];
  sample(raster, (colours, at) => {
    if (colours[at + 3] < 128) clear++;
    else if (Math.min(colours[at], colours[at + 1], colours[at + 2]) > 200) light++;
    else if (Math.max(colours[at], colours[at + 1], colours[at + 2]) < 160) dark++;
  });
  const ground = clear > 0.3 * SAMPLES && light > 0.7 * (SAMPLES - clear) && dark <= light / 500 ? 0 : 255;
  const [colours] = coloursOf(raster);
  for (let at = 0; at < colours.length; at += 4) {
    if (colours[at + 3] === 255) continue;
    const alpha = colours[at + 3] / 255;
    for (let part = at; part < at + 3; part++) colours[part] = colours[part] * alpha + ground * (1 - alpha) + 0.5;
    colours[at + 3] = 255;
  }
}

/** Whether a few colours make up nearly the whole picture, which is never true of a scan or a JPEG. */
export function hasFewColours(raster: Raster): boolean {
  const counts = new Map<number, number>();
  sample(raster, (colours, at) => {
    const colour = (colours[at] << 16) | (colours[at + 1] << 8) | colours[at + 2];
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  });
  const commonest = [...counts.values()].sort((a, b) => b - a).slice(0, 16);
  return commonest.reduce((sum, count) => sum + count) >= 0.97 * SAMPLES;
}

/** The smallest whole factor that shrinks the picture to `area` pixels. */
export function factorFor({ width, height }: Raster, area: number): number {
  return Math.ceil(Math.sqrt((width * height) / area));
}

/** A smaller copy in which each pixel is the mean of `factor` x `factor` pixels. */
export function reduced(raster: Raster, factor: number): Pixels {
  const [colours, placeOf] = coloursOf(raster);
  const [width, height] = [Math.ceil(raster.width / factor), Math.ceil(raster.height / factor)];
  const rgba = new Uint8Array(4 * width * height);
  const sums = new Uint32Array(4 * width);
  for (let row = 0; row < height; row++) {
    for (let y = row * factor; y < Math.min(raster.height, (row + 1) * factor); y++) {
      for (let x = 0; x < raster.width; x++) {
        const from = placeOf(y * raster.width + x);
        const to = 4 * Math.floor(x / factor);
        for (let part = 0; part < 3; part++) sums[to + part] += colours[from + part];
        sums[to + 3]++;
      }
    }
    for (let at = 0; at < sums.length; at++) rgba[4 * row * width + at] = at % 4 === 3 ? 255 : sums[at] / sums[at | 3];
    sums.fill(0);
  }
  return { width, height, rgba };
}

export function cropped(raster: Raster, { left, top, right, bottom }: PixelRect): Raster {
  const [width, height] = [right - left, bottom - top];
  const cut = (bytes: Uint8Array, each: number): Uint8Array => {
    const part = new Uint8Array(each * width * height);
    for (let y = 0; y < height; y++) {
      const from = each * ((top + y) * raster.width + left);
      part.set(bytes.subarray(from, from + each * width), each * y * width);
    }
    return part;
  };
  if ('indices' in raster) return { width, height, palette: raster.palette, indices: cut(raster.indices, 1) };
  return { width, height, rgba: cut(raster.rgba, 4) };
}

/** Resamples bilinearly. `source` maps each new pixel to its place in `pixels`. Places outside become white. */
export function warped(pixels: Pixels, source: Projection, width: number, height: number): Pixels {
  const rgba = new Uint8Array(4 * width * height).fill(255);
  const [from, stride] = [pixels.rgba, 4 * pixels.width];
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const spot = source.apply({ x: x + 0.5, y: y + 0.5 });
      const column = Math.floor(spot.x - 0.5);
      const row = Math.floor(spot.y - 0.5);
      if (!(column >= 0 && row >= 0 && column < pixels.width - 1 && row < pixels.height - 1)) continue;
      const across = spot.x - 0.5 - column;
      for (let part = 0, at = row * stride + 4 * column; part < 3; part++, at++) {
        const upper = from[at] + across * (from[at + 4] - from[at]);
        const lower = from[at + stride] + across * (from[at + stride + 4] - from[at + stride]);
        rgba[to + part] = upper + (spot.y - 0.5 - row) * (lower - upper);
      }
    }
  }
  return { width, height, rgba };
}

/** In pixels. A long diagonal line is drawn in short segments, since each costs the area of its bounding box. */
const SEGMENT = 32;

/** Visits the pixels under a line with round ends, each with its anti-aliased coverage. A pixel may come twice. */
export function drawLine(
  { width, height }: Dimensions,
  line: readonly Spot[],
  radius: number,
  visit: (pixel: number, coverage: number) => void,
): void {
  const span = (at: number, step: number, size: number): number[] => [
    Math.max(0, Math.floor(Math.min(at, at + step) - radius)),
    Math.min(size, Math.ceil(Math.max(at, at + step) + radius)),
  ];
  const drawSegment = (from: Spot, dx: number, dy: number): void => {
    const [[left, right], [top, bottom]] = [span(from.x, dx, width), span(from.y, dy, height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [offX, offY] = [x + 0.5 - from.x, y + 0.5 - from.y];
        const along = clamp((offX * dx + offY * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const coverage = Math.min(1, radius + 0.5 - Math.hypot(offX - along * dx, offY - along * dy));
        if (coverage > 0) visit(y * width + x, coverage);
      }
    }
  };
  for (const [at, to] of line.entries()) {
    const from = line[Math.max(0, at - 1)];
    const segments = Math.max(1, Math.ceil(gapBetween(from, to) / SEGMENT));
    const [dx, dy] = [(to.x - from.x) / segments, (to.y - from.y) / segments];
    for (let done = 0; done < segments; done++) drawSegment({ x: from.x + done * dx, y: from.y + done * dy }, dx, dy);
  }
}

export function centroidOf(spots: readonly Spot[]): Spot {
  const mean = (axis: keyof Spot): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  return { x: mean('x'), y: mean('y') };
}
