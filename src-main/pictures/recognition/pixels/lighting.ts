import type { Pixels } from '#shared/drawing/pixels';
import { Mask } from './mask';

/** As a share of the picture. Anything wider is a shadow, a table or a window, and not a line. */
const WIDEST_LINE = 1 / 12;
/** In pixels. The walls of a tiny picture may be wider than the share above. */
const MIN_REACH = 12;
/** Added to the brightness before dividing by it, so that noise in dark places does not count as contrast. */
const BRIGHTNESS_OFFSET = 40;
/** A shadow keeps at least this share of the nearby brightness. Anything darker is a dark object. */
const DEEPEST_SHADOW = 0.42;
/** Out of 255. Lower contrast is the grain of the paper. */
const MIN_CONTRAST = 40;

/** Whether the centre of the picture is mostly dark, which suggests light lines on a dark background. */
export function hasDarkBackground({ width, height, rgba }: Pixels): boolean {
  const levels: number[] = [];
  for (let count = 0; count < 5000; count++) {
    const place = (size: number, step: number): number => Math.floor(size * (0.3 + 0.4 * ((count * step) % 1)));
    const at = 4 * (place(height, Math.SQRT2) * width + place(width, Math.E));
    levels.push(rgba[at] + rgba[at + 1] + rgba[at + 2]);
  }
  levels.sort((a, b) => a - b);
  const quantile = (share: number): number => levels[Math.floor(share * levels.length)];
  return 2 * quantile(0.65) < quantile(0.02) + quantile(0.98);
}

/**
 * Flat-field correction, in place: divides out the background to leave dark lines on white. Dark areas too wide to be
 * lines turn white as well, and are returned as a mask.
 */
export function flattenLighting({ width, height, rgba }: Pixels, hasLightLines: boolean): Mask {
  if (hasLightLines) swapLightAndDark(rgba);
  const reach = Math.max(MIN_REACH, Math.ceil((WIDEST_LINE * Math.max(width, height)) / 2));
  const papers = [0, 1, 2].map((part) => {
    const paper = new Uint8Array(width * height);
    for (let pixel = 0; pixel < paper.length; pixel++) paper[pixel] = rgba[4 * pixel + part];
    // Estimate the background by morphological closing (maximum, then minimum), which removes only the lines.
    for (let round = 0; round < 2; round++) {
      maxFilter(paper, width, reach);
      for (let pixel = 0; pixel < paper.length; pixel++) paper[pixel] = 255 - paper[pixel];
    }
    return paper;
  });
  for (let pixel = 0, at = 0; pixel < width * height; pixel++, at += 4) {
    const light = Math.max(papers[0][pixel], papers[1][pixel], papers[2][pixel]) + BRIGHTNESS_OFFSET;
    for (let part = 0; part < 3; part++) rgba[at + part] = (255 * (papers[part][pixel] - rgba[at + part])) / light;
  }
  stretch(rgba);
  // Count saturated colours as dark, since a shadow on white paper is never saturated.
  const lights = papers[0].map((red, pixel) => {
    const [green, blue] = [papers[1][pixel], papers[2][pixel]];
    return Math.max(0, 1.5 * Math.min(red, green, blue) - 0.5 * Math.max(red, green, blue));
  });
  return darkAreasIn(lights, width, reach >> 1);
}

/** Areas much darker than the brightest paper that also have a sharp edge, unlike the dim end of a page. */
function darkAreasIn(lights: Uint8Array, width: number, reach: number): Mask {
  const nearby = maxFilter(lights.slice(), width, reach);
  const brightest = nearby.reduce((most, light) => Math.max(most, light));
  const size = { width, height: lights.length / width };
  const isDarker = (pixel: number, than: number): boolean =>
    lights[pixel] + BRIGHTNESS_OFFSET / 4 < DEEPEST_SHADOW * than;
  const sharpEdges = Mask.of(size, (pixel) => isDarker(pixel, nearby[pixel]));
  return Mask.of(size, (pixel) => isDarker(pixel, brightest)).touching(sharpEdges);
}

/** Replaces each value, in place, with the maximum in the square within `reach` of it. */
export function maxFilter(values: Uint8Array, width: number, reach: number): Uint8Array {
  const height = values.length / width;
  maxFilterLines(values, width, 1, reach);
  maxFilterLines(values, height, width, reach);
  return values;
}

/** Inverts lightness but keeps hue, so that red marks stay red. */
function swapLightAndDark(rgba: Uint8Array): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const shift = 255 - Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) - Math.min(rgba[at], rgba[at + 1], rgba[at + 2]);
    for (let part = at; part < at + 3; part++) rgba[part] += shift;
  }
}

/** Stretches the contrast, so that the paper's grain becomes white and the strongest lines black. */
function stretch(rgba: Uint8Array): void {
  const counts = new Uint32Array(256);
  for (let at = 0; at < rgba.length; at += 4) counts[Math.max(rgba[at], rgba[at + 1], rgba[at + 2])]++;
  const quantile = (from: number, share: number): number => {
    let left = share * counts.subarray(from).reduce((sum, count) => sum + count, 0);
    let value = from;
    for (; value < 255 && left > counts[value]; value++) left -= counts[value];
    return value;
  };
  const grain = Math.min(quantile(0, 0.3), MIN_CONTRAST);
  const ink = quantile(grain + MIN_CONTRAST, 0.9);
  const table = Uint8ClampedArray.from(counts, (_, contrast) => (255 * (ink - contrast)) / (ink - grain));
  for (let at = 0; at < rgba.length; at++) if (at % 4 < 3) rgba[at] = table[rgba[at]];
}

/** A one-dimensional maximum filter whose cost does not depend on the reach (van Herk's algorithm). */
function maxFilterLines(values: Uint8Array, length: number, along: number, reach: number): void {
  const [lines, apart] = [values.length / length, along === 1 ? length : 1];
  const span = 2 * Math.min(reach, length) + 1;
  const size = span * Math.ceil((length + span) / span);
  const [line, rising, falling] = [new Uint8Array(size), new Uint8Array(size), new Uint8Array(size)];
  for (let first = 0; first < lines * apart; first += apart) {
    for (let at = 0; at < length; at++) line[at + (span >> 1)] = values[first + at * along];
    for (let block = 0; block < size; block += span) {
      for (let up = block, down = block + span - 1, most = 0, last = 0; down >= block; up++, down--) {
        most = Math.max(most, line[up]);
        last = Math.max(last, line[down]);
        rising[up] = most;
        falling[down] = last;
      }
    }
    for (let at = 0; at < length; at++) values[first + at * along] = Math.max(falling[at], rising[at + span - 1]);
  }
}
