import { OPEN_BITS, SOLID } from '#shared/grid/square/square-grid';
import { Mark } from '#shared/recording/recording';
import type { SquareTerrain } from '../scene/scene';
import { type Palette, pixelOf } from './palette';
import { type Painter, PixelBuffer, type Region } from './region';
import { USUAL_WALL_SHARE } from './wall-look';

/** For each value of a cell's passage bits, the number of its east and south walls minus the usual one. */
const EXTRA_WALLS = [1, 0, 0, -1];

/**
 * Paints a square maze at under two pixels per cell. Walls that thin would form moiré patterns, so each pixel is shaded
 * by its cell's number of walls. Smaller cells get less contrast.
 */
export class ShadePainter implements Painter<SquareTerrain> {
  private readonly buffer = new PixelBuffer();
  private shades = { scale: 0, colours: new Int32Array() };

  constructor(private readonly palette: Palette) {}

  paint(context: CanvasRenderingContext2D, { grid, marks, showsBlocks }: SquareTerrain, region: Region): void {
    const { width, height, scale, ratio } = region;
    const { cells } = grid;
    const pixels = this.buffer.take(region);
    const colours = this.shadesAt(scale);
    const block = showsBlocks ? pixelOf(this.palette.wall) : 0;
    const cellUnder = (pixel: number): number => Math.floor((pixel + 0.5) / scale);
    // A pixel outside the maze gets the column of the grid's solid frame.
    const columns = new Int32Array(width).map((_, at) =>
      Math.min(Math.max(cellUnder(region.left + at), -1), grid.width),
    );
    for (let line = 0; line < height; line++) {
      const y = cellUnder(region.top + line);
      if (y < 0 || y >= grid.height) continue;
      const first = grid.cellAt(0, y);
      for (let at = 0; at < width; at++) {
        const cell = first + columns[at];
        const bits = cells[cell];
        if (!(bits & SOLID)) pixels[line * width + at] = colours[(marks ? marks[cell] * 4 : 0) + (bits & OPEN_BITS)];
        else if (columns[at] >= 0 && columns[at] < grid.width) pixels[line * width + at] = block;
      }
    }
    this.buffer.put(context);
    context.strokeStyle = this.palette.border;
    context.lineWidth = 2 * Math.round(ratio);
    context.strokeRect(0, 0, Math.round(grid.width * scale), Math.round(grid.height * scale));
  }

  /** The result is indexed by mark and passage bits. */
  private shadesAt(scale: number): Int32Array {
    if (this.shades.scale !== scale) {
      const { marks, wall } = this.palette;
      const contrast = 0.04 + 0.11 * scale;
      const colours = new Int32Array(marks.length * 4).map((_, at) => {
        const share = at >> 2 === Mark.Rock ? 0 : USUAL_WALL_SHARE + contrast * EXTRA_WALLS[at & 3];
        return pixelOf(marks[at >> 2], wall, share);
      });
      this.shades = { scale, colours };
    }
    return this.shades.colours;
  }
}
