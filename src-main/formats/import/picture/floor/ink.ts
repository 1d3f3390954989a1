import type { Pixels } from '../../../png/decode';
import { largestNearby, level } from '../pixels/lighting';
import { Mask } from '../pixels/mask';
import { factorFor, type Raster, reduced } from '../pixels/raster';

/** In pixels. The work is done on a copy of at most this size, so its cost has a limit. */
export const WORKING_AREA = 4.1e6;
/** Of the darkest ink nearby. A pixel this dark is ink too, so that lines far from the camera are not lost. */
const INK_SHARE = 0.45;
/** Out of 255. Where nothing is darker than this, there is no ink to compare with. */
const LEAST_INK = 130;

/** A picture as dark lines on white, however it was lit. */
export class Ink {
  /** How many pixels of the picture make one of these across. */
  readonly factor: number;
  readonly pixels: Pixels;
  /** From 0 to 255, in whichever colour is darkest. */
  readonly darkness: Uint8Array;
  readonly mask: Mask;

  constructor(
    raster: Raster,
    readonly hasLightWalls: boolean,
  ) {
    this.factor = factorFor(raster, WORKING_AREA);
    this.pixels = reduced(raster, this.factor);
    const { width, height, rgba } = this.pixels;
    const darkAreas = level(this.pixels, hasLightWalls);
    this.darkness = darkAreas.map((isDark, pixel) =>
      isDark ? 255 : 255 - Math.min(rgba[4 * pixel], rgba[4 * pixel + 1], rgba[4 * pixel + 2]),
    );
    const darkest = largestNearby(this.darkness.slice(), width, Math.ceil(Math.max(width, height) / 14));
    this.mask = Mask.of(this.pixels, (pixel) => this.darkness[pixel] > INK_SHARE * Math.max(darkest[pixel], LEAST_INK));
  }
}
