import { clamp } from '#shared/util/numbers';
import type { TiledTerrain } from '../scene/scene';
import { eachCellPixel } from './cell-pixels';
import { cloudAt, cloudShades, fogOpacity } from './fog-painter';
import type { Palette } from './palette';
import { type Painter, PixelBuffer, type Region } from './region';

/** The fog is computed at every fourth pixel, but at 6 to 16 points along a cell, and then scaled smoothly. */
const SAMPLES = { every: 4, min: 6, max: 16 } as const;
/** Half the thickness of the maze's outer border, in cells. The fog stays off it. */
const BORDER = 0.13;

/** Paints fog over cells of any shape. It thickens with the distance from the nearest uncovered cell. */
export class TiledFogPainter implements Painter<TiledTerrain> {
  private readonly buffer = new PixelBuffer();
  private readonly shades: readonly number[];

  constructor(palette: Palette) {
    this.shades = cloudShades(palette);
  }

  paint(context: CanvasRenderingContext2D, { grid, fog }: TiledTerrain, region: Region): void {
    if (!fog) return;
    const scale = clamp(Math.round(region.scale / SAMPLES.every), SAMPLES.min, SAMPLES.max);
    const stretch = region.scale / scale;
    // Add a margin of one cell, because uncovered cells just outside the region thin the fog inside it.
    const [left, top] = [region.left, region.top].map((pixel) => Math.floor(pixel / stretch) - scale - 1);
    const [width, height] = [region.width, region.height].map((pixels) => Math.ceil(pixels / stretch) + 2 * scale + 3);
    const sampled = { ...region, left, top, width, height, scale };
    const distances = new Float32Array(width * height).fill(2 * scale);
    const shares = new Float32Array(width * height);
    const gaps = new Float64Array(grid.tiling.degree);
    const { geometry } = grid;
    eachCellPixel(grid, sampled, gaps, (sample, cell) => {
      if (!fog.covers(cell)) {
        distances[sample] = 0;
        return;
      }
      // Every other triangle touches the top or the bottom with its tip, and has no side there.
      const { y, height: tall } = geometry.floors[geometry.floorOf(cell)];
      const down = (top + Math.floor(sample / width) + 0.5) / scale - y;
      let toBorder = Math.min(1, down, tall - down);
      for (let way = 0; way < gaps.length; way++)
        if (gaps[way] < toBorder && !grid.neighbour(cell, way) && grid.fixtureAt(cell) !== 'bridge')
          toBorder = gaps[way];
      shares[sample] = Math.min(1, (toBorder - BORDER) * scale + 0.5);
    });
    distanceTransform(distances, width);
    const pixels = this.buffer.take(sampled);
    const bytes = new Uint8Array(pixels.buffer);
    for (let at = 0; at < pixels.length; at++) {
      if (shares[at] <= 0) continue;
      pixels[at] = this.shades[cloudAt((left + (at % width)) / scale, (top + Math.floor(at / width)) / scale)];
      bytes[at * 4 + 3] = shares[at] * fogOpacity((distances[at] - 0.5) / scale);
    }
    context.drawImage(this.buffer.asPicture(), left * stretch, top * stretch, width * stretch, height * stretch);
  }
}

/** Replaces each value with its distance from the nearest 0, in one forward and one backward pass. */
function distanceTransform(distances: Float32Array, width: number): void {
  const count = distances.length - width - 1;
  for (const way of [1, -1]) {
    for (let done = 0, at = way > 0 ? width + 1 : count - 1; done < count; done++, at += way) {
      const behind = at - way * width;
      const straight = Math.min(distances[at - way], distances[behind]) + 1;
      const slanting = Math.min(distances[behind - 1], distances[behind + 1]) + Math.SQRT2;
      distances[at] = Math.min(distances[at], straight, slanting);
    }
  }
}
