import type { Area } from '#shared/grid/area';
import type { Terrain } from '../scene/scene';
import { createCanvas, resizeCanvas } from './canvas';

/** From this many device pixels per cell, walls are lines, and scales are whole so that the lines are even. */
export const MIN_LINED_SCALE = 2;

/** A position on the canvas, in device pixels. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export type ScreenRect = Readonly<Record<'left' | 'top' | 'width' | 'height', number>>;

/** The part of the maze that one canvas shows, in device pixels from the maze's top-left corner. */
export interface Region extends ScreenRect {
  /** Device pixels per cell. */
  readonly scale: number;
  /** Device pixels per CSS pixel. */
  readonly ratio: number;
}

/** Paints one layer of a region. The context's origin is the maze's corner. */
export interface Painter<Shown extends Terrain = Terrain> {
  paint(context: CanvasRenderingContext2D, terrain: Shown, region: Region): void;
}

/** The blocks of `size` pixels that a region touches, plus one on every side for drawings that stick out. */
export function blocksIn(region: Region, size: number): Area {
  return {
    left: Math.floor(region.left / size) - 1,
    top: Math.floor(region.top / size) - 1,
    right: Math.floor((region.left + region.width) / size) + 1,
    bottom: Math.floor((region.top + region.height) / size) + 1,
  };
}

/** The margin is in cells. */
export function cellsNear({ left, top, width, height, scale }: Region, margin: number): Area {
  return {
    left: Math.floor(left / scale - margin),
    top: Math.floor(top / scale - margin),
    right: Math.floor((left + width) / scale + margin),
    bottom: Math.floor((top + height) / scale + margin),
  };
}

/** A pixel array that is reused from one region to the next. */
export class PixelBuffer {
  private image = new ImageData(1, 1);
  private readonly scratch = createCanvas(1, 1);

  /** Returns the array, cleared. */
  take({ width, height }: Region): Int32Array {
    if (this.image.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    return new Int32Array(this.image.data.buffer).fill(0);
  }

  put(context: CanvasRenderingContext2D): void {
    context.putImageData(this.image, 0, 0);
  }

  /** `put` overwrites the canvas. Draw this picture instead to blend with what is there. */
  asPicture(): HTMLCanvasElement {
    const { canvas } = this.scratch;
    resizeCanvas(canvas, this.image);
    this.put(this.scratch);
    return canvas;
  }
}

export function snapScale(scale: number, round = Math.floor): number {
  return scale >= MIN_LINED_SCALE ? round(scale) : scale;
}
