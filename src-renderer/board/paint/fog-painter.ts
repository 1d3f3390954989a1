import type { Geometry } from '#shared/grid/geometry';
import { clamp } from '#shared/util/numbers';
import type { SquareTerrain, Terrain, TiledTerrain } from '../scene/scene';
import { eachCellPixel } from './cell-pixels';
import { type Palette, pixelOf } from './palette';
import { MIN_LINED_SCALE, type Painter, PixelBuffer, type Region } from './region';
import { wallThickness } from './wall-look';

/** Close up, the fog is computed at this many points along a cell's side, and then scaled smoothly. */
const SAMPLES = 8;
/** The fog thickens between these distances from an uncovered cell. It starts beyond that cell's walls. */
const FADE = { from: 0.1, to: 0.85 } as const;
const CLOUD_SHADES = 16;
const CLOUD_CONTRAST = 0.07;
const NEIGHBOURS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** Paints fog over unseen square cells. It is only decoration: a `Sight` holds no walls for those cells. */
export class FogPainter implements Painter {
  private readonly buffer = new PixelBuffer();
  private readonly shades: readonly number[];
  /** The opacities within a covered cell, indexed by the bit set of its uncovered neighbours. */
  private readonly fades: Uint8Array[] = [];

  constructor(palette: Palette) {
    this.shades = cloudShades(palette);
  }

  paint(context: CanvasRenderingContext2D, { grid: { geometry }, fog }: Terrain, region: Region): void {
    if (!fog) return;
    const { scale } = region;
    clipToBorder(context, geometry, scale);
    const [left, top] = [region.left, region.top].map((pixel) => Math.floor(pixel / scale) - 1);
    const [columns, rows] = [region.width, region.height].map((pixels) => Math.ceil(pixels / scale) + 3);
    const [width, height] = [columns * SAMPLES, rows * SAMPLES];
    const pixels = this.buffer.take({ ...region, width, height });
    const bytes = new Uint8Array(pixels.buffer);
    const isClear = (x: number, y: number): boolean => {
      const cell = geometry.cellAt({ x: x + 0.5, y: y + 0.5 });
      return cell !== undefined && !fog.covers(cell);
    };
    for (let y = top; y < top + rows; y++) {
      for (let x = left; x < left + columns; x++) {
        if (isClear(x, y)) continue;
        const fade = this.fadeFor(NEIGHBOURS.reduce((set, [dx, dy], at) => set | (+isClear(x + dx, y + dy) << at), 0));
        for (let at = 0; at < fade.length; at++) {
          const [across, down] = [at % SAMPLES, Math.floor(at / SAMPLES)];
          const pixel = ((y - top) * SAMPLES + down) * width + (x - left) * SAMPLES + across;
          pixels[pixel] = this.shades[cloudAt(x + across / SAMPLES, y + down / SAMPLES)];
          bytes[pixel * 4 + 3] = fade[at];
        }
      }
    }
    context.drawImage(this.buffer.asPicture(), left * scale, top * scale, columns * scale, rows * scale);
  }

  private fadeFor(clear: number): Uint8Array {
    this.fades[clear] ??= new Uint8Array(SAMPLES * SAMPLES).map((_, at) => {
      const gap = (way: number, sample: number): number => Math.abs(way) * 0.5 - way * ((sample + 0.5) / SAMPLES - 0.5);
      const distances = NEIGHBOURS.filter((_, side) => clear & (1 << side)).map(([dx, dy]) =>
        Math.hypot(gap(dx, at % SAMPLES), gap(dy, Math.floor(at / SAMPLES))),
      );
      return fogOpacity(Math.min(...distances));
    });
    return this.fades[clear];
  }
}

/** The fog's pixel values, indexed by `cloudAt`. */
function cloudShades({ fog, wall }: Palette): number[] {
  return Array.from({ length: CLOUD_SHADES }, (_, at) => pixelOf(fog, wall, (CLOUD_CONTRAST * at) / CLOUD_SHADES));
}

/** The opacity from 0 to 255, at a distance in cells from the nearest uncovered cell. */
function fogOpacity(distance: number): number {
  const share = Math.max(0, (Math.min(FADE.to, distance) - FADE.from) / (FADE.to - FADE.from));
  return Math.round(255 * share * (2 - share));
}

/** The single colour that fog has when zoomed out. */
export function flatFog(palette: Palette): number {
  return pixelOf(palette.fog, palette.wall, CLOUD_CONTRAST / 2);
}

/** Keeps the fog off the maze's outer border. */
function clipToBorder(context: CanvasRenderingContext2D, { width, height }: Geometry, scale: number): void {
  const inset = Math.round(wallThickness(scale) * 0.65);
  context.beginPath();
  context.rect(inset, inset, Math.round(width * scale) - 2 * inset, Math.round(height * scale) - 2 * inset);
  context.clip();
}

/** The shade depends only on position, so chunks match. Each wave distorts the other to hide that they repeat. */
function cloudAt(x: number, y: number): number {
  const wave = Math.sin(x * 0.55 + 1.9 * Math.sin(y * 0.41)) + Math.sin(y * 0.73 + 1.7 * Math.sin(x * 0.29 + 2));
  return Math.floor(((wave + 2) / 4.001) * CLOUD_SHADES);
}

/** Paints fog over a square maze when zoomed out, one pixel at a time. */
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
    // Pixels this close to an uncovered cell stay clear, so that its walls show.
    const reach = scale < MIN_LINED_SCALE ? 0.25 : Math.ceil(wallThickness(scale) / 2);
    const cellAt = (pixel: number, cells: number): number => clamp(Math.floor((pixel + 0.5) / scale), 0, cells - 1);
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

/** Other tilings are sampled at every fourth pixel, but at 6 to 16 points along a cell. */
const TILED_SAMPLES = { every: 4, min: 6, max: 16 } as const;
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
    const { every, min, max } = TILED_SAMPLES;
    const scale = clamp(Math.round(region.scale / every), min, max);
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
