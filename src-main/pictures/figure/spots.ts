import { brightnessOf } from '#shared/drawing/colour';
import { longerSideOf, Mask, type Patch } from '../recognition/pixels/mask';
import type { PictureFigure } from './find-figure';

/** A brightness, of 255. */
export const DARK = 90;
/** A spot's share of the figure, and its share of the square round it. More than `most` are a texture. */
const SPOT = { smallest: 0.0004, largest: 0.025, roundness: 0.25, most: 8 } as const;

/** The small dark patches within a figure, such as eyes. `labels` gives the patch of each pixel. */
export function findSpots({ pixels: { rgba }, mask }: Pick<PictureFigure, 'pixels' | 'mask'>): {
  labels: Uint32Array;
  spots: Patch[];
} {
  const isDark = (at: number): boolean => rgba[4 * at + 3] > 127 && brightnessOf(rgba, 4 * at) < DARK;
  const { labels, patches } = Mask.of(mask, (at) => mask.bits[at] === 1 && isDark(at)).patches('corners');
  const whole = mask.count;
  // A dark paw or hoof is part of the outline.
  const { bits, width } = mask;
  const atEdge = new Set<number>();
  for (let at = 0; at < labels.length; at++) {
    if (labels[at] && !(bits[at - 2] & bits[at + 2] & bits[at - 2 * width] & bits[at + 2 * width]))
      atEdge.add(labels[at]);
  }
  const spots = patches.filter(
    (patch) =>
      !atEdge.has(patch.label) &&
      patch.area > Math.max(SPOT.smallest * whole, SPOT.roundness * longerSideOf(patch) ** 2) &&
      patch.area < SPOT.largest * whole,
  );
  return { labels, spots: spots.length > SPOT.most ? [] : spots };
}
