import type { SquareTerrain } from '../scene/scene';
import { type Palette, pixelOf } from './palette';
import { type Painter, PixelBuffer, type Region } from './region';
import { USUAL_WALL_SHARE } from './wall-look';

/** The walls have to show through. */
const TINT_ALPHA = 0.8;

/** Paints `Terrain.sample` as a tint over the maze. */
export class TintPainter implements Painter<SquareTerrain> {
  private readonly buffer = new PixelBuffer();
  private readonly colours: Int32Array;

  constructor({ marks, wall }: Palette) {
    this.colours = Int32Array.from(marks, (colour, mark) => (mark ? pixelOf(colour, wall, USUAL_WALL_SHARE) : 0));
  }

  paint(context: CanvasRenderingContext2D, { grid, sample }: SquareTerrain, region: Region): void {
    if (!sample) return;
    const { left, top, width, height, scale } = region;
    const { colours } = this;
    const { marks } = sample;
    const pixels = this.buffer.take(region);
    const sampled = (pixel: number, cells: number): number => {
      const cell = (pixel + 0.5) / scale;
      return cell < 0 || cell >= cells ? -1 : Math.floor(cell / sample.scale);
    };
    const columns = new Int32Array(width).map((_, at) => sampled(left + at, grid.width));
    for (let line = 0; line < height; line++) {
      const row = sampled(top + line, grid.height);
      if (row < 0) continue;
      const first = sample.grid.cellAt(0, row);
      for (let at = 0; at < width; at++)
        if (columns[at] >= 0) pixels[line * width + at] = colours[marks[first + columns[at]]];
    }
    context.globalAlpha = TINT_ALPHA;
    context.drawImage(this.buffer.asPicture(), left, top);
  }
}
