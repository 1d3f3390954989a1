import type { Cell } from '#shared/grid/grid';
import type { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import { NO_TILE, type Tiling } from '#shared/grid/tilings/tiling';
import type { Region } from './region';

/**
 * Visits each pixel of a region that lies in a cell, passing its index in reading order. During the visit, `gaps` holds
 * the distances to the cell's sides.
 */
export function eachCellPixel(
  grid: TiledGrid,
  { left, top, width, height, scale }: Omit<Region, 'ratio'>,
  gaps: Float64Array | undefined,
  visit: (pixel: number, cell: Cell) => void,
): void {
  const { tiling } = grid;
  const spot = { x: 0.5, y: 0.5 };
  for (const [floor, box] of grid.geometry.floors.entries()) {
    const firstCell = grid.cellOf([0, 0, floor]) as Cell;
    const [x, y] = [box.x * scale - left, box.y * scale - top];
    const [first, last] = [Math.max(0, Math.floor(x) - 1), Math.min(width - 1, x + box.width * scale)];
    const lastLine = Math.min(height - 1, y + box.height * scale);
    for (let line = Math.max(0, Math.floor(y) - 1); line <= lastLine; line++) {
      spot.y = (line + 0.5 - y) / scale;
      for (let at = first; at <= last; at++) {
        spot.x = (at + 0.5 - x) / scale;
        const tile = tiling.tileUnder(spot, gaps);
        if (tile !== NO_TILE) visit(line * width + at, firstCell + tile);
      }
    }
  }
}

/** Colours the empty pixels next to painted ones. */
export function outline(pixels: Int32Array, width: number, colour: number): void {
  const edge: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at]) continue;
    const column = at % width;
    const isBeside = (column > 0 && pixels[at - 1]) || (column < width - 1 && pixels[at + 1]);
    if (isBeside || (at >= width && pixels[at - width]) || (at + width < pixels.length && pixels[at + width]))
      edge.push(at);
  }
  for (const at of edge) pixels[at] = colour;
}

/** In pixels. */
const BLOCK = 64;
const MAX_BLOCKS = 2000;
/** The value in a `CellMap` of a pixel just outside the maze. */
export const OUTLINE = -1;

/** Caches each pixel's cell for one maze and scale, because generation repaints everything in every frame. */
export class CellMap {
  private readonly blocks = new Map<string, Int32Array>();
  private tiling: Tiling | undefined;
  private scale = 0;

  /** Writes a region's cells, and 0 where there is none. */
  copyTo(cells: Int32Array, grid: TiledGrid, { left, top, width, height, scale }: Region): void {
    if (grid.tiling !== this.tiling || scale !== this.scale || this.blocks.size > MAX_BLOCKS) this.blocks.clear();
    this.tiling = grid.tiling;
    this.scale = scale;
    for (let y = BLOCK * Math.floor(top / BLOCK); y < top + height; y += BLOCK) {
      for (let x = BLOCK * Math.floor(left / BLOCK); x < left + width; x += BLOCK) {
        const block = this.blockAt(grid, x, y);
        const [first, end] = [Math.max(x, left), Math.min(x + BLOCK, left + width)];
        for (let line = Math.max(y, top); line < Math.min(y + BLOCK, top + height); line++) {
          const from = (line - y + 1) * (BLOCK + 2) + 1 - x;
          cells.set(block.subarray(from + first, from + end), (line - top) * width + first - left);
        }
      }
    }
  }

  /** A block has a margin of one pixel, which is needed to find the maze's outline. */
  private blockAt(grid: TiledGrid, x: number, y: number): Int32Array {
    const known = this.blocks.get(`${x} ${y}`);
    if (known) return known;
    const side = BLOCK + 2;
    const block = new Int32Array(side * side);
    const region = { left: x - 1, top: y - 1, width: side, height: side, scale: this.scale };
    eachCellPixel(grid, region, undefined, (at, cell) => {
      block[at] = cell;
    });
    outline(block, side, OUTLINE);
    this.blocks.set(`${x} ${y}`, block);
    return block;
  }
}
