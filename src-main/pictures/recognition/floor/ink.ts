import type { Pixels } from '#main/formats/pixels';
import type { Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import { largestNearby, level } from '../pixels/lighting';
import { extentOf, Mask } from '../pixels/mask';
import { cropped, factorFor, type Raster, reduced } from '../pixels/raster';
import { Figure } from './figure';

/** In pixels. The work is done on a copy of at most this size, so its cost has a limit. */
export const WORKING_AREA = 4.1e6;
/** Of the darkest ink nearby. A pixel this dark is ink too, so that lines far from the camera are not lost. */
const INK_SHARE = 0.45;
/** Out of 255. Where nothing is darker than this, there is no ink to compare with. */
const LEAST_INK = 130;
/** Out of 255: the bars for ink, where a lower one lets ruled paper or the grain of a table join the maze. */
const HIGHER_BARS = [140, 215];

/** A picture as dark lines on white, however it was lit. */
export class Ink {
  /** How many pixels of the picture make one of these across. */
  readonly factor: number;
  readonly pixels: Pixels;
  /** From 0 to 255, in whichever colour is darkest. */
  readonly darkness: Uint8Array;
  /** Dark areas that are too wide to be lines, such as a table, or the black round a white maze. */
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

  /** The maze, which reaches to the `points` if there are any. One that stands clear of the picture's edge is the likelier. */
  figure(points: readonly Spot[]): Figure | undefined {
    const { darkness, pixels } = this;
    const reach = Math.ceil(Math.max(pixels.width, pixels.height) / 14);
    const darkest = largestNearby(darkness.slice(), pixels.width, reach);
    let first: Figure | undefined;
    for (const bar of [INK_SHARE * LEAST_INK, ...HIGHER_BARS]) {
      const mask = Mask.of(pixels, (pixel) => darkness[pixel] > Math.max(bar, INK_SHARE * darkest[pixel]));
      let figure = Figure.find(mask, points);
      // Walls that stop short of each other are one figure only once they are made thicker.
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

  /** Whether the maze is drawn on a dark area, as on a coloured panel. That area is then its floor, and no wall. */
  isOnDarkArea({ box: { left, top, right, bottom } }: Figure): boolean {
    let dark = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) dark += Number(this.darkAreas.has(x, y));
    return dark > 0.6 * (right - left) * (bottom - top);
  }

  /** As the picture itself has it, since levelling makes dark green black. */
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
