import type { TiledTerrain } from '../scene/scene';
import { cloudAt, cloudShades, fogOpacity } from './fog-painter';
import type { Palette } from './palette';
import { type Painter, PixelBuffer, type Region } from './region';
import { eachSample } from './samples';

/** The fog is worked out at one sample to so many pixels, within these bounds along a cell, and stretched smoothly. */
const SAMPLES = { every: 4, fewest: 6, most: 16 } as const;
/** In cells: the inner half of the outer border, which is no secret and stays whole. */
const BORDER = 0.13;

/** Fog that follows cells of any shape: it thickens with the distance from the nearest uncovered one. */
export class TiledFogPainter implements Painter<TiledTerrain> {
  private readonly buffer = new PixelBuffer();
  private readonly shades: readonly number[];

  constructor(palette: Palette) {
    this.shades = cloudShades(palette);
  }

  paint(context: CanvasRenderingContext2D, { grid, fog }: TiledTerrain, region: Region): void {
    if (!fog) return;
    const scale = Math.min(SAMPLES.most, Math.max(SAMPLES.fewest, Math.round(region.scale / SAMPLES.every)));
    const stretch = region.scale / scale;
    // A cell more all round, for what is uncovered just outside.
    const [left, top] = [region.left, region.top].map((pixel) => Math.floor(pixel / stretch) - scale - 1);
    const [width, height] = [region.width, region.height].map((pixels) => Math.ceil(pixels / stretch) + 2 * scale + 3);
    const lattice = { ...region, left, top, width, height, scale };
    const distances = new Float32Array(width * height).fill(2 * scale);
    const shares = new Float32Array(width * height);
    const gaps = new Float64Array(grid.tiling.degree);
    const { geometry } = grid;
    eachSample(grid, lattice, gaps, (sample, cell) => {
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
    spread(distances, width);
    const pixels = this.buffer.take(lattice);
    const bytes = new Uint8Array(pixels.buffer);
    for (let at = 0; at < pixels.length; at++) {
      if (shares[at] <= 0) continue;
      pixels[at] = this.shades[cloudAt((left + (at % width)) / scale, (top + Math.floor(at / width)) / scale)];
      bytes[at * 4 + 3] = shares[at] * fogOpacity((distances[at] - 0.5) / scale);
    }
    context.drawImage(this.buffer.asPicture(), left * stretch, top * stretch, width * stretch, height * stretch);
  }
}

/** Makes each value its distance from the nearest 0, in a pass forwards and one back. */
function spread(distances: Float32Array, width: number): void {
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
