import type { Pixels, Raster } from '#shared/drawing/pixels';
import type { Spot } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import { once } from '#shared/util/once';
import { flattenLighting, maxFilter } from '../pixels/lighting';
import { longerSideOf, Mask } from '../pixels/mask';
import { cropped, factorFor, reduced } from '../pixels/raster';
import { findRegion, type MazeRegion } from './maze-region';

/** In pixels. Larger pictures are shrunk to this size, which bounds the time and memory needed. */
export const WORKING_AREA = 4.1e6;
/** A pixel is ink if it has this share of the darkest value nearby, which keeps faint lines far from the camera. */
const INK_SHARE = 0.45;
/** Out of 255. A neighbourhood with nothing darker than this is assumed to have no ink. */
const MIN_INK = 130;
/** Out of 255. Stricter thresholds, tried if ruled paper or the grain of a table merges with the maze. */
const STRICTER_THRESHOLDS = [140, 215];
/** If the walls hold a smaller share of the ink, they probably stop short of each other and were found in part. */
const MIN_WALL_INK = 0.4;

/** A picture normalised to dark lines on white, whatever its lighting. */
export class InkImage {
  /** The factor by which the picture was shrunk. */
  readonly factor: number;
  readonly pixels: Pixels;
  /** From 0 to 255, taken from each pixel's darkest channel. */
  readonly darkness: Uint8Array;
  /** Dark areas too wide to be lines, such as a table or a black background. */
  readonly darkAreas: Mask;
  /** The darkest value near each pixel. It is kept because every pair of clicks needs it. */
  private readonly darkest: Uint8Array;
  readonly mainRegion: () => MazeRegion | undefined = once(() => this.region([]));

  constructor(
    private readonly raster: Raster,
    readonly hasLightWalls: boolean,
  ) {
    this.factor = factorFor(raster, WORKING_AREA);
    this.pixels = reduced(raster, this.factor);
    this.darkAreas = flattenLighting(this.pixels, hasLightWalls);
    const { rgba, width, height } = this.pixels;
    this.darkness = this.darkAreas.bits.map(
      (_, pixel) => 255 - Math.min(rgba[4 * pixel], rgba[4 * pixel + 1], rgba[4 * pixel + 2]),
    );
    this.darkest = maxFilter(this.darkness.slice(), width, Math.ceil(Math.max(width, height) / 14));
  }

  /** Finds the maze, preferring one that spans the `points` and does not touch the picture's edge. */
  region(points: readonly Spot[]): MazeRegion | undefined {
    const { darkness, darkest, pixels } = this;
    let first: MazeRegion | undefined;
    for (const threshold of [INK_SHARE * MIN_INK, ...STRICTER_THRESHOLDS]) {
      const mask = Mask.of(pixels, (pixel) => darkness[pixel] > Math.max(threshold, INK_SHARE * darkest[pixel]));
      let region = findRegion(mask, points);
      // Dilate broken walls so that they form one patch.
      if (!region || region.walls.count < MIN_WALL_INK * mask.count) {
        const thick = findRegion(mask.dilated().dilated().dilated(), points);
        const isLarger = thick && longerSideOf(thick.box) > 1.2 * (region ? longerSideOf(region.box) : 0);
        if (isLarger && thick.winds && (thick.isClear || !region?.winds)) region = thick;
      }
      if (region?.isClear) return region;
      first ??= region;
    }
    return first;
  }

  /** Whether the maze is drawn on a dark area such as a coloured panel, which is then floor and not wall. */
  isOnDarkArea({ box: { left, top, right, bottom } }: MazeRegion): boolean {
    let dark = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) dark += Number(this.darkAreas.has(x, y));
    return dark > 0.6 * (right - left) * (bottom - top);
  }

  /** The mean colour in the original picture, since normalising the lighting turns dark green into black. */
  colourAt({ x, y }: Spot, radius: number): Uint8Array {
    const { raster, factor } = this;
    const side = Math.max(1, Math.min(Math.round(2 * radius * factor), raster.width, raster.height));
    const startOf = (at: number, size: number): number =>
      clamp(Math.round((at + 0.5) * factor - side / 2), 0, size - side);
    const [left, top] = [startOf(x, raster.width), startOf(y, raster.height)];
    return reduced(cropped(raster, { left, top, right: left + side, bottom: top + side }), side).rgba;
  }
}
