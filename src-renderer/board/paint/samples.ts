import type { Cell } from '#shared/grid/grid';
import type { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import { NO_TILE, type Tiling } from '#shared/grid/tilings/tiling';
import type { Region } from './region';

/**
 * Visits each pixel of a region that lies in a cell, by its place in reading order. `gaps` then holds how far off the
 * cell's sides are. The cost is that of the pixels, however many cells they show.
 */
export function eachSample(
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

/** Gives that colour to the empty pixels that touch painted ones. */
export function outline(pixels: Int32Array, width: number, colour: number): void {
  const rim: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at]) continue;
    const column = at % width;
    const isBeside = (column > 0 && pixels[at - 1]) || (column < width - 1 && pixels[at + 1]);
    if (isBeside || (at >= width && pixels[at - width]) || (at + width < pixels.length && pixels[at + width]))
      rim.push(at);
  }
  for (const at of rim) pixels[at] = colour;
}

/** In pixels. */
const BLOCK = 64;
const MOST_BLOCKS = 2000;
/** In a `CellMap`, for a pixel just outside the maze. */
export const RIM = -1;

/** The cell under each pixel, kept for one maze and scale: a maze being made is painted whole in every frame. */
export class CellMap {
  private readonly blocks = new Map<string, Int32Array>();
  private tiling: Tiling | undefined;
  private scale = 0;

  /** Writes a region's cells, and 0 where there is none. */
  copyTo(cells: Int32Array, grid: TiledGrid, { left, top, width, height, scale }: Region): void {
    if (grid.tiling !== this.tiling || scale !== this.scale || this.blocks.size > MOST_BLOCKS) this.blocks.clear();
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

  /** With a pixel more all round, to find the rim by. */
  private blockAt(grid: TiledGrid, x: number, y: number): Int32Array {
    const known = this.blocks.get(`${x} ${y}`);
    if (known) return known;
    const side = BLOCK + 2;
    const block = new Int32Array(side * side);
    eachSample(
      grid,
      { left: x - 1, top: y - 1, width: side, height: side, scale: this.scale },
      undefined,
      (at, cell) => {
        block[at] = cell;
      },
    );
    outline(block, side, RIM);
    this.blocks.set(`${x} ${y}`, block);
    return block;
  }
}
