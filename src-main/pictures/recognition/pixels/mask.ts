import type { Dimensions } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import type { PixelRect } from './raster';

/** A connected component of a mask. */
export interface Patch extends PixelRect {
  /** The value that its pixels have in `labels`. */
  readonly label: number;
  /** Its first pixel in reading order. */
  readonly first: number;
  readonly area: number;
  /** The perimeter, in pixel sides. */
  readonly outline: number;
  readonly middle: Spot;
}

/** One pixel in the units of `Mask.distances`. This is the 3-4 chamfer distance, in which a diagonal step is 4. */
export const ONE_PIXEL = 3;

/** A binary image. */
export class Mask {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly bits: Uint8Array = new Uint8Array(width * height),
  ) {}

  static of({ width, height }: Dimensions, isSet: (pixel: number) => boolean): Mask {
    const mask = new Mask(width, height);
    for (let pixel = 0; pixel < mask.bits.length; pixel++) if (isSet(pixel)) mask.bits[pixel] = 1;
    return mask;
  }

  static withPixels({ width, height }: Dimensions, pixels: Iterable<number>): Mask {
    const mask = new Mask(width, height);
    for (const pixel of pixels) mask.bits[pixel] = 1;
    return mask;
  }

  get count(): number {
    let count = 0;
    for (let pixel = 0; pixel < this.bits.length; pixel++) count += this.bits[pixel];
    return count;
  }

  /** All but the outermost pixels. */
  get inner(): PixelRect {
    return { left: 1, top: 1, right: this.width - 1, bottom: this.height - 1 };
  }

  has(x: number, y: number): boolean {
    return x >= 0 && x < this.width && this.bits[y * this.width + x] === 1;
  }

  /** Labels connected components. Use `corners` for ink and `sides` for floor, so that they never cross diagonally. */
  patches(joinedBy: 'sides' | 'corners'): { labels: Uint32Array; patches: Patch[] } {
    const { width, height, bits } = this;
    const labels = new Uint32Array(bits.length);
    const queue = new Uint32Array(bits.length);
    const patches: Patch[] = [];
    const ways = joinedBy === 'sides' ? 4 : 8;
    for (let first = 0; first < bits.length; first++) {
      if (!bits[first] || labels[first]) continue;
      const label = patches.length + 1;
      let [left, top, right, bottom, area, outline, sumX, sumY] = [width, height, 0, 0, 1, 0, 0, 0];
      queue[0] = first;
      labels[first] = label;
      for (let done = 0; done < area; done++) {
        const x = queue[done] % width;
        const y = (queue[done] - x) / width;
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x + 1);
        bottom = Math.max(bottom, y + 1);
        sumX += x;
        sumY += y;
        for (let way = 0; way < ways; way++) {
          const nextX = x + NEIGHBOUR_X[way];
          const nextY = y + NEIGHBOUR_Y[way];
          const next = nextY * width + nextX;
          if (nextX < 0 || nextX >= width || nextY < 0 || nextY >= height || !bits[next]) {
            if (way < 4) outline++;
          } else if (!labels[next]) {
            labels[next] = label;
            queue[area++] = next;
          }
        }
      }
      const middle = { x: sumX / area, y: sumY / area };
      patches.push({ label, first, left, top, right, bottom, area, outline, middle });
    }
    return { labels, patches };
  }

  /** `other`, plus the patches of this mask that touch it. */
  touching(other: Mask): Mask {
    const { labels } = Mask.of(this, (pixel) => this.bits[pixel] + other.bits[pixel] > 0).patches('corners');
    const kept = new Set(labels.filter((_, pixel) => other.bits[pixel]));
    return Mask.of(this, (pixel) => kept.has(labels[pixel]));
  }

  /** The distance from each pixel to the nearest set pixel, in units of which `ONE_PIXEL` make a pixel. */
  distances(): Uint16Array {
    const { width, height, bits } = this;
    const distance = new Uint16Array(bits.length);
    for (let pixel = 0; pixel < bits.length; pixel++) distance[pixel] = bits[pixel] ? 0 : 0xfff0;
    for (const way of [1, -1]) {
      for (let row = 0, at = way > 0 ? 0 : distance.length - 1; row < height; row++) {
        for (let column = 0; column < width; column++, at += way) {
          const before = at - way * width;
          let least = distance[at];
          if (column > 0) least = Math.min(least, distance[at - way] + ONE_PIXEL);
          if (row > 0) least = Math.min(least, distance[before] + ONE_PIXEL);
          if (row > 0 && column > 0) least = Math.min(least, distance[before - way] + ONE_PIXEL + 1);
          if (row > 0 && column < width - 1) least = Math.min(least, distance[before + way] + ONE_PIXEL + 1);
          distance[at] = least;
        }
      }
    }
    return distance;
  }

  /** Adds one pixel on each of the four sides. */
  dilated(): Mask {
    const { width, bits } = this;
    return Mask.of(this, (at) => {
      const x = at % width;
      const isBeside = (x > 0 && bits[at - 1] === 1) || (x < width - 1 && bits[at + 1] === 1);
      return bits[at] === 1 || isBeside || bits[at - width] === 1 || bits[at + width] === 1;
    });
  }
}

/** Offsets to the four side neighbours, and then to the four corner neighbours. */
export const NEIGHBOUR_X = [1, 0, -1, 0, 1, -1, -1, 1];
export const NEIGHBOUR_Y = [0, 1, 0, -1, 1, 1, -1, -1];

export function longerSideOf({ left, top, right, bottom }: PixelRect): number {
  return Math.max(right - left, bottom - top);
}

/** Whether `inner` sticks out of `outer` by no more than the slack. */
export function encloses(outer: PixelRect, inner: PixelRect, slack = 0): boolean {
  const { left, top, right, bottom } = inner;
  return Math.max(outer.left - left, outer.top - top, right - outer.right, bottom - outer.bottom) <= slack;
}

export function enclosesSpot(box: PixelRect, { x, y }: Spot, slack = 0): boolean {
  return encloses(box, { left: x, top: y, right: x, bottom: y }, slack);
}
