import type { Pixels } from '#main/formats/pixels';
import type { Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import { largestNearby, level } from '../pixels/lighting';
import { extentOf, Mask } from '../pixels/mask';
import { cropped, factorFor, type Raster, reduced } from '../pixels/raster';
import { Figure } from './figure';

/** In pixels. Larger pictures are shrunk to this size, which bounds the time and memory needed. */
export const WORKING_AREA = 4.1e6;
/** A pixel is ink if it has this share of the darkest value nearby, which keeps faint lines far from the camera. */
const INK_SHARE = 0.45;
/** Out of 255. A neighbourhood with nothing darker than this is assumed to have no ink. */
const LEAST_INK = 130;
/** Out of 255. Stricter thresholds, tried if ruled paper or the grain of a table merges with the maze. */
const HIGHER_BARS = [140, 215];

/** A picture normalised to dark lines on white, whatever its lighting. */
export class Ink {
  /** The factor by which the picture was shrunk. */
  readonly factor: number;
  readonly pixels: Pixels;
  /** From 0 to 255, taken from each pixel's darkest channel. */
  readonly darkness: Uint8Array;
  /** Dark areas too wide to be lines, such as a table or a black background. */
  readonly darkAreas: Mask;
  private main?: { readonly figure: Figure | undefined };

  constructor(
    private readonly raster: Raster,
    readonly hasLightWalls: boolean,
  ) {
    this.factor = factorFor(raster, WORKING_AREA);
    this.pixels = reduced(raster, this.factor);
    this.darkAreas = level(this.pixels, hasLightWalls);
    const { rgba } = this.pixels;
    this.darkness = this.darkAreas.bits.map(
      (_, pixel) => 255 - Math.min(rgba[4 * pixel], rgba[4 * pixel + 1], rgba[4 * pixel + 2]),
    );
  }

  get mainFigure(): Figure | undefined {
    this.main ??= { figure: this.figure([]) };
    return this.main.figure;
  }

  /** Finds the maze, preferring one that spans the `points` and does not touch the picture's edge. */
  figure(points: readonly Spot[]): Figure | undefined {
    const { darkness, pixels } = this;
    const reach = Math.ceil(Math.max(pixels.width, pixels.height) / 14);
    const darkest = largestNearby(darkness.slice(), pixels.width, reach);
    let first: Figure | undefined;
    for (const bar of [INK_SHARE * LEAST_INK, ...HIGHER_BARS]) {
      const mask = Mask.of(pixels, (pixel) => darkness[pixel] > Math.max(bar, INK_SHARE * darkest[pixel]));
      let figure = Figure.find(mask, points);
      // If walls stop short of each other, dilate them so that they form one patch.
      if (!figure || figure.walls.count < 0.4 * mask.count) {
        const thick = Figure.find(mask.grown().grown().grown(), points);
        const isLarger = thick && extentOf(thick.box) > 1.2 * (figure ? extentOf(figure.box) : 0);
        if (isLarger && thick.winds && (thick.isClear || !figure?.winds)) figure = thick;
      }
      if (figure?.isClear) return figure;
      first ??= figure;
    }
    return first;
  }

  /** Whether the maze is drawn on a dark area such as a coloured panel, which is then floor and not wall. */
  isOnDarkArea({ box: { left, top, right, bottom } }: Figure): boolean {
    let dark = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) dark += Number(this.darkAreas.has(x, y));
    return dark > 0.6 * (right - left) * (bottom - top);
  }

  /** The mean colour in the original picture, since normalising the lighting turns dark green into black. */
  colourAt({ x, y }: Spot, radius: number): Uint8Array {
    const { raster, factor } = this;
    const side = Math.max(1, Math.min(Math.round(2 * radius * factor), raster.width, raster.height));
    const [left, top] = [
      [x, raster.width],
      [y, raster.height],
    ].map(([at, size]) => clamp(Math.round((at + 0.5) * factor - side / 2), 0, size - side));
    return reduced(cropped(raster, { left, top, right: left + side, bottom: top + side }), side).rgba;
  }
}
