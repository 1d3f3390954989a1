import type { SquareTerrain } from '../scene/scene';
import { clipToBorder, flatFog } from './fog-painter';
import type { Palette } from './palette';
import { type Painter, PixelBuffer, type Region, SMALLEST_LINED_SCALE } from './region';
import { wallThickness } from './wall-look';

/** The fog over a square maze from far away, a pixel at a time. */
export class FlatFogPainter implements Painter<SquareTerrain> {
  private readonly buffer = new PixelBuffer();
  private readonly colour: number;

  constructor(palette: Palette) {
    this.colour = flatFog(palette);
  }

  paint(context: CanvasRenderingContext2D, { grid, fog }: SquareTerrain, region: Region): void {
    if (!fog) return;
    clipToBorder(context, grid.geometry, region.scale);
    const { left, top, width, height, scale } = region;
    const pixels = this.buffer.take(region);
    const { colour } = this;
    // A pixel this near to an uncovered cell stays clear, for that cell's walls.
    const reach = scale < SMALLEST_LINED_SCALE ? 0.25 : Math.ceil(wallThickness(scale) / 2);
    const cellAt = (pixel: number, cells: number): number =>
      Math.min(Math.max(Math.floor((pixel + 0.5) / scale), 0), cells - 1);
    const [west, east] = [-reach, reach].map((shift) =>
      new Int32Array(width).map((_, at) => cellAt(left + at + shift, grid.width)),
    );
    for (let line = 0; line < height; line++) {
      const north = grid.cellAt(0, cellAt(top + line - reach, grid.height));
      const south = grid.cellAt(0, cellAt(top + line + reach, grid.height));
      for (let at = 0; at < width; at++) {
        const above = fog.covers(north + west[at]) && fog.covers(north + east[at]);
        if (above && fog.covers(south + west[at]) && fog.covers(south + east[at])) pixels[line * width + at] = colour;
      }
    }
    context.drawImage(this.buffer.asPicture(), left, top);
  }
}
