import type { Pixels } from '#main/formats/pixels';
import { Mask } from './mask';

/** What is wider than this share of the picture is no line, but a shadow, a table or a window. */
const WIDEST_LINE = 1 / 12;
/** In pixels, since the walls of a tiny picture may be a large share of it. */
const LEAST_REACH = 12;
/** Keeps the noise of dark places from counting as contrast. */
const GLOOM = 40;
/** Of the light beside it. What is darker is no shadow, but dark itself. */
const DEEPEST_SHADOW = 0.42;
/** Out of 255. Less is the grain of the paper. */
const LEAST_CONTRAST = 40;

/** Whether most of the middle of the picture is dark, so that its lines are likely the light part. */
export function hasDarkGround({ width, height, rgba }: Pixels): boolean {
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
 * Makes the picture one of strong, dark lines on white, however it was lit and whatever it lies on. A dark area
 * that is too wide for a line turns white too. Those areas are returned.
 */
export function level({ width, height, rgba }: Pixels, hasLightLines: boolean): Mask {
  if (hasLightLines) swapLightAndDark(rgba);
  const reach = Math.max(LEAST_REACH, Math.ceil((WIDEST_LINE * Math.max(width, height)) / 2));
  const papers = [0, 1, 2].map((part) => {
    const paper = new Uint8Array(width * height);
    for (let pixel = 0; pixel < paper.length; pixel++) paper[pixel] = rgba[4 * pixel + part];
    // The brightest nearby and then the darkest of those: lines vanish, and the edges of all else stay put.
    for (let round = 0; round < 2; round++) {
      largestNearby(paper, width, reach);
      for (let pixel = 0; pixel < paper.length; pixel++) paper[pixel] = 255 - paper[pixel];
    }
    return paper;
  });
  for (let pixel = 0, at = 0; pixel < width * height; pixel++, at += 4) {
    const light = Math.max(papers[0][pixel], papers[1][pixel], papers[2][pixel]) + GLOOM;
    for (let part = 0; part < 3; part++) rgba[at + part] = (255 * (papers[part][pixel] - rgba[at + part])) / light;
  }
  stretch(rgba);
  // A strong colour counts as dark, since no shadow makes one of white paper.
  const lights = papers[0].map((red, pixel) => {
    const [green, blue] = [papers[1][pixel], papers[2][pixel]];
    return Math.max(0, 1.5 * Math.min(red, green, blue) - 0.5 * Math.max(red, green, blue));
  });
  return darkAreasIn(lights, width, reach >> 1);
}

/** What is far darker than the brightest paper, and somewhere has a sharp edge, as the dim end of a page has not. */
function darkAreasIn(lights: Uint8Array, width: number, reach: number): Mask {
  const nearby = largestNearby(lights.slice(), width, reach);
  const brightest = nearby.reduce((most, light) => Math.max(most, light));
  const size = { width, height: lights.length / width };
  const isDarker = (pixel: number, than: number): boolean => lights[pixel] + GLOOM / 4 < DEEPEST_SHADOW * than;
  return Mask.of(size, (pixel) => isDarker(pixel, brightest)).touching(
    Mask.of(size, (pixel) => isDarker(pixel, nearby[pixel])),
  );
}

/** Gives each value the largest within a square round it. Returns the same array. */
export function largestNearby(values: Uint8Array, width: number, reach: number): Uint8Array {
  const height = values.length / width;
  spreadBrightest(values, height, width, width, 1, reach);
  spreadBrightest(values, width, 1, height, width, reach);
  return values;
}

/** Red stays red. */
function swapLightAndDark(rgba: Uint8Array): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const shift = 255 - Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) - Math.min(rgba[at], rgba[at + 1], rgba[at + 2]);
    for (let part = at; part < at + 3; part++) rgba[part] += shift;
  }
}

/** From contrasts back to colours, with the grain white and the strongest lines black. */
function stretch(rgba: Uint8Array): void {
  const counts = new Uint32Array(256);
  for (let at = 0; at < rgba.length; at += 4) counts[Math.max(rgba[at], rgba[at + 1], rgba[at + 2])]++;
  const quantile = (from: number, share: number): number => {
    let left = share * counts.subarray(from).reduce((sum, count) => sum + count, 0);
    let value = from;
    for (; value < 255 && left > counts[value]; value++) left -= counts[value];
    return value;
  };
  const grain = Math.min(quantile(0, 0.3), LEAST_CONTRAST);
  const ink = quantile(grain + LEAST_CONTRAST, 0.9);
  const table = Uint8ClampedArray.from(counts, (_, contrast) => (255 * (ink - contrast)) / (ink - grain));
  for (let at = 0; at < rgba.length; at++) if (at % 4 < 3) rgba[at] = table[rgba[at]];
}

/** Gives each value the largest within reach along its line, at a cost that does not grow with the reach (van Herk). */
function spreadBrightest(
  values: Uint8Array,
  lines: number,
  apart: number,
  length: number,
  along: number,
  reach: number,
): void {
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
