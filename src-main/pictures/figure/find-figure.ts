import type { Pixels, Raster } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import type { Box } from '#shared/grid/geometry';
import { UserError } from '#shared/text/user-error';
import { Mask } from '../recognition/pixels/mask';
import { Background } from './background';
import { filledIn } from './fill-in';
import { resampled, sizeWithin } from './resample';

/** What a picture shows in front of its background. */
export interface PictureFigure {
  /** The whole picture, scaled so that its longer side is `FIGURE_SIDE`. A line drawing is put on white. */
  readonly pixels: Pixels;
  /** The figure among those pixels. It may be in several parts. */
  readonly mask: Mask;
  /** The part of the figure that differs from the background: the mask without what it merely encloses. */
  readonly ink: Mask;
  /** The figure is mostly what its ink encloses. */
  readonly isLineDrawing: boolean;
  /** How many of those pixels a side one of the picture's own takes. */
  readonly zoom: number;
  /** The one that was given or chosen. */
  readonly threshold: number;
}

export const FIGURE_SIDE = 600;

/** Scans and screenshots often have a thin line round them, so this share is left off each side. */
const TRIM = 0.006;
/** With this share of transparent pixels, the figure is whatever is opaque. */
const CLEAR_SHARE = 0.05;
/** A background is plain if it shows along this share of the border, and strays by at most so much of 255. */
const PLAIN = { share: 0.5, noise: 9 } as const;
/** The shares of the picture that a figure may cover. */
const COVER = { least: 0.002, most: 0.97 } as const;
/** The limits of an automatic threshold. */
const AUTOMATIC = { least: 3, most: 50 } as const;
/** A threshold is steady if moving it by one changes the figure's area by less than this share. */
const STEADY = 0.012;
/** A part that is smaller than this share of the largest is dirt. */
const SPECK = 0.015;

/**
 * Finds the figure against a plain background of any colour, or a transparent one. `threshold` is how much a pixel must
 * differ from the background to belong to the figure, from 1 to 99 percent. Throws if there is no figure to be found.
 */
export function findFigure(raster: Raster, threshold?: number): PictureFigure {
  const pixels = scaled(raster);
  const opacities = new Uint8Array(pixels.width * pixels.height);
  let clear = 0;
  for (let at = 0; at < opacities.length; at++) {
    opacities[at] = pixels.rgba[4 * at + 3];
    if (opacities[at] < 128) clear++;
  }
  const background = clear < CLEAR_SHARE * opacities.length ? new Background(pixels) : undefined;
  const isBusy = background && (background.share < PLAIN.share || background.noise > PLAIN.noise);
  if (isBusy && threshold === undefined) throw new UserError('picture.busy');
  const differences = background?.differences() ?? opacities;
  const used = threshold ?? (background ? steadyThreshold(differences, background.noise) : AUTOMATIC.most);
  const isInk = (pixel: number): boolean => differences[pixel] > 2.55 * used;
  const mask = withoutSpecks(filledIn(Mask.of(pixels, isInk)));
  const ink = Mask.of(mask, (pixel) => mask.bits[pixel] === 1 && isInk(pixel));
  const zoom = FIGURE_SIDE / Math.max(raster.width, raster.height);
  const cover = mask.count / mask.bits.length;
  if (cover >= COVER.least && cover <= COVER.most) {
    const isLineDrawing = ink.count < mask.count / 2;
    if (background && isLineDrawing) putOnWhite(pixels, ink, background.isDark ? differences : undefined);
    return { pixels, mask, ink, isLineDrawing, zoom, threshold: used };
  }
  const isEmpty = cover < COVER.least;
  if (threshold === undefined) throw new UserError(isEmpty ? 'picture.noFigure' : 'picture.busy');
  throw new UserError(isEmpty ? 'picture.thresholdTooHigh' : 'picture.thresholdTooLow', { threshold });
}

/** The part of a picture that `PictureFigure` shows. */
export function searchedPartOf({ width, height }: Dimensions): Box {
  const [x, y] = [width, height].map((side) => Math.floor(side * TRIM));
  return { x, y, width: width - 2 * x, height: height - 2 * y };
}

/** Photographed paper is grey, and would print so. With `darknesses`, light lines on a dark board are made dark. */
function putOnWhite({ rgba }: Pixels, ink: Mask, darknesses?: Uint8Array): void {
  for (let at = 0; at < ink.bits.length; at++) {
    if (ink.bits[at] && !darknesses) continue;
    rgba[4 * at] = rgba[4 * at + 1] = rgba[4 * at + 2] = 255 - ink.bits[at] * (darknesses?.[at] ?? 0);
  }
}

function scaled(raster: Raster): Pixels {
  return resampled(raster, searchedPartOf(raster), sizeWithin(raster, FIGURE_SIDE));
}

/**
 * The middle of the lowest run of steady thresholds above the noise. That leaves out a soft shadow and keeps the pale
 * parts of a figure, which the usual split into light and dark would lose.
 */
function steadyThreshold(differences: Uint8Array, noise: number): number {
  const above = new Array<number>(102).fill(0);
  for (let at = 0; at < differences.length; at++) above[Math.floor(differences[at] / 2.55)]++;
  for (let level = 100; level >= 0; level--) above[level] += above[level + 1];
  const changeAt = (level: number): number => (above[level - 1] - above[level + 1]) / 2 / above[level];
  const least = Math.max(AUTOMATIC.least, Math.ceil((2 * noise) / 2.55));
  const levels = Array.from({ length: AUTOMATIC.most - least + 1 }, (_, at) => least + at).filter(
    (level) => above[level] > 0.25 * above[least + 2],
  );
  const first = levels.find((level) => changeAt(level) < STEADY);
  if (first === undefined) return levels.sort((a, b) => changeAt(a) - changeAt(b))[0] ?? least;
  const isSame = (level: number): boolean => changeAt(level) < STEADY && above[level] > 0.9 * above[first];
  const end = levels.find((level) => level > first && !isSame(level)) ?? levels[levels.length - 1];
  return Math.floor((first + end) / 2);
}

function withoutSpecks(mask: Mask): Mask {
  const { labels, patches } = mask.patches('corners');
  const largest = patches.reduce((most, { area }) => Math.max(most, area), 0);
  const isKept = [false, ...patches.map(({ area }) => area >= SPECK * largest)];
  return Mask.of(mask, (pixel) => isKept[labels[pixel]]);
}
