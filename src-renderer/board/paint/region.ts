import type { Area } from '#shared/grid/area';
import type { Terrain } from '../scene/scene';
import { createCanvas } from './canvas';

/** From this many device pixels a cell, scales are whole numbers and walls are lines. */
export const SMALLEST_LINED_SCALE = 2;

/** The piece of the maze that one canvas shows, in device pixels from the maze's top-left corner. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Device pixels per cell. */
  readonly scale: number;
  /** Device pixels per CSS pixel. */
  readonly ratio: number;
}

/** Paints one layer of a region. The context's origin is the maze's corner. */
export interface Painter<Shown extends Terrain = Terrain> {
  paint(context: CanvasRenderingContext2D, terrain: Shown, region: Region): void;
}

/** The blocks of `size` pixels that a region touches, and one more all round for what spills over. */
export function blocksIn(region: Region, size: number): Area {
  return {
    left: Math.floor(region.left / size) - 1,
    top: Math.floor(region.top / size) - 1,
    right: Math.floor((region.left + region.width) / size) + 1,
    bottom: Math.floor((region.top + region.height) / size) + 1,
  };
}

/** The cells that come within a margin of a region. The margin is in cells. */
export function cellsNear({ left, top, width, height, scale }: Region, margin: number): Area {
  return {
    left: Math.floor(left / scale - margin),
    top: Math.floor(top / scale - margin),
    right: Math.floor((left + width) / scale + margin),
    bottom: Math.floor((top + height) / scale + margin),
  };
}

/** Pixels to write into by hand, reused from one region to the next. */
export class PixelBuffer {
  private image = new ImageData(1, 1);
  private readonly sheet = createCanvas(1, 1);

  /** Cleared, one word a pixel. */
  take({ width, height }: Region): Int32Array {
    if (this.image.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    return new Int32Array(this.image.data.buffer).fill(0);
  }

  put(context: CanvasRenderingContext2D): void {
    context.putImageData(this.image, 0, 0);
  }

  /** Pixels that are put replace what is there. A picture of them can lie over it. */
  asPicture(): HTMLCanvasElement {
    const { canvas } = this.sheet;
    const { width, height } = this.image;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.put(this.sheet);
    return canvas;
  }
}
