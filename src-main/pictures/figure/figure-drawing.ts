import { brightnessOf, lightened, type Rgb } from '#shared/drawing/colour';
import type { Polyline } from '#shared/drawing/paths';
import type { Pixels } from '#shared/drawing/pixels';
import { clamp } from '#shared/util/numbers';
import { Mask, type Patch } from '../recognition/pixels/mask';
import { contoursOf, movedArea, SMOOTHING_PASSES } from './contours';
import type { PictureFigure } from './find-figure';
import { resampled } from './resample';
import { DARK, findSpots } from './spots';

export interface ColouredArea {
  readonly area: readonly Polyline[];
  readonly colour: Rgb;
  readonly opacity?: number;
}

/** A figure as lines, which stay smooth at any size. */
export interface FigureDrawing {
  readonly outline: readonly Polyline[];
  /** The colour under all the others. */
  readonly ground: Rgb;
  /** From the back to the front. */
  readonly colours: readonly ColouredArea[];
  /** Small dark spots, such as eyes. */
  readonly spots: readonly ColouredArea[];
}

const MOST_COLOURS = 6;
/** Smoothing for a larger zoom would wear away the figure's corners. */
const MOST_ZOOM = 4;
/** Colours are told apart by this many bits of each of red, green and blue. */
const BITS = 4;
/** A colour is worth having if its share of the figure times its squared distance from the others exceeds this. */
const LEAST_GAIN = 6;
/** Colours are traced at this fraction of the picture's size, without patches that have a shorter edge. */
const TRACING = { scale: 0.5, shortest: 16 } as const;
/** A figure of which this share is dark keeps only so much of its colours. */
const SILHOUETTE = { share: 0.75, kept: 0.2 } as const;

export function drawingOf(figure: PictureFigure): FigureDrawing {
  const { pixels, mask } = figure;
  const [width, height] = [pixels.width, pixels.height].map((side) => Math.ceil(side * TRACING.scale));
  const whole = { x: 0, y: 0, width: pixels.width, height: pixels.height };
  const small = onWhite(resampled(pixels, whole, { width, height }));
  const inside = Mask.of(small, (at) =>
    mask.has(Math.floor((at % width) / TRACING.scale), Math.floor(Math.floor(at / width) / TRACING.scale)),
  );
  const { palette: found, indices } = posterised(small, inside);
  // A dark silhouette would print as a grey page, which is dull and uses much ink.
  const dark = Mask.of(inside, (at) => inside.bits[at] === 1 && brightnessOf(found[indices[at]]) < DARK);
  const isSilhouette = dark.count > SILHOUETTE.share * inside.count;
  const palette = isSilhouette ? found.map((colour) => lightened(colour, SILHOUETTE.kept)) : found;
  // Each colour also covers the places of the darker ones in front of it, so that no cracks show between them.
  const colours = palette.slice(1).map((colour, at) => {
    const covered = Mask.of(small, (pixel) => indices[pixel] > at);
    const area = movedArea(contoursOf(covered, TRACING.shortest), ({ x, y }) => ({
      x: (x * pixels.width) / width,
      y: (y * pixels.height) / height,
    }));
    return { area, colour };
  });
  // A small picture's own pixels are large, and need more smoothing.
  const passes = SMOOTHING_PASSES * clamp(figure.zoom, 1, MOST_ZOOM) ** 2;
  return { outline: contoursOf(mask, undefined, passes), ground: palette[0], colours, spots: spotsOf(figure, passes) };
}

export function spotsOf({ pixels, mask }: Pick<PictureFigure, 'pixels' | 'mask'>, passes?: number): ColouredArea[] {
  const { labels, spots } = findSpots({ pixels, mask });
  const { rgba } = pixels;
  const traced = ({ label, left, top, right, bottom }: Patch): ColouredArea => {
    const size = { width: right - left, height: bottom - top };
    const pixelOf = (at: number): number => (top + Math.floor(at / size.width)) * mask.width + left + (at % size.width);
    const own = Mask.of(size, (at) => labels[pixelOf(at)] === label);
    const colour = [0, 1, 2].map(
      (channel) => own.bits.reduce((sum, bit, at) => sum + bit * rgba[4 * pixelOf(at) + channel], 0) / own.count,
    );
    return {
      area: movedArea(contoursOf(own, undefined, passes && passes / 2), ({ x, y }) => ({ x: x + left, y: y + top })),
      colour,
    };
  };
  return spots.map(traced);
}

function onWhite(pixels: Pixels): Pixels {
  const { rgba } = pixels;
  for (let at = 0; at < rgba.length; at++) if (at % 4 < 3) rgba[at] = 255 - ((255 - rgba[at]) * rgba[at | 3]) / 255;
  return pixels;
}

/** The figure's main colours from light to dark, and the nearest of them for each pixel. Outside it, that is 0. */
function posterised({ rgba }: Pixels, inside: Mask): { palette: Rgb[]; indices: Uint8Array } {
  const shift = 8 - BITS;
  const binOf = (at: number): number =>
    ((rgba[4 * at] >> shift) << (2 * BITS)) | ((rgba[4 * at + 1] >> shift) << BITS) | (rgba[4 * at + 2] >> shift);
  const sums = new Map<number, number[]>();
  for (let at = 0; at < inside.bits.length; at++) {
    if (!inside.bits[at]) continue;
    const sum = sums.get(binOf(at)) ?? [0, 0, 0, 0];
    for (let channel = 0; channel < 3; channel++) sum[channel] += rgba[4 * at + channel];
    if (sum[3]++ === 0) sums.set(binOf(at), sum);
  }
  const bins = Array.from(sums, ([id, [red, green, blue, count]]) => ({
    id,
    count,
    colour: [red / count, green / count, blue / count],
  }));
  const palette: Rgb[] = [];
  const gapsTo = (colour: Rgb): number[] =>
    palette.map((other) => other.reduce((sum, value, at) => sum + (value - colour[at]) ** 2, 0));
  const least = LEAST_GAIN * inside.count;
  while (palette.length < MOST_COLOURS) {
    const gains = bins.map(({ colour, count }) => count * Math.min(3 * 255 ** 2, ...gapsTo(colour)));
    const best = Math.max(...gains);
    if (best <= least) break;
    palette.push(bins[gains.indexOf(best)].colour);
  }
  if (palette.length === 0) palette.push([255, 255, 255]);
  palette.sort((a, b) => brightnessOf(b) - brightnessOf(a));
  const nearest = new Uint8Array(1 << (3 * BITS));
  for (const { id, colour } of bins) nearest[id] = gapsTo(colour).indexOf(Math.min(...gapsTo(colour)));
  return { palette, indices: inside.bits.map((bit, at) => bit * nearest[binOf(at)]) };
}
