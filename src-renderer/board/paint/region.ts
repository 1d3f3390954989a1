import { type Area, clipArea } from '../../../src-shared/grid/area';
import type { Terrain } from '../scene';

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
export interface Painter {
  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void;
}

/** The blocks of `size` pixels that a region touches, and one more all round for what spills over. */
export function blocksIn(region: Region, size: number, within: { width: number; height: number }): Area {
  const area = {
    left: Math.floor(region.left / size) - 1,
    top: Math.floor(region.top / size) - 1,
    right: Math.floor((region.left + region.width) / size) + 1,
    bottom: Math.floor((region.top + region.height) / size) + 1,
  };
  return clipArea(area, within);
}
