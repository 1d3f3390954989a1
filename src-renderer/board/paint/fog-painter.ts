import type { Geometry } from '#shared/grid/geometry';
import type { SquareTerrain, Terrain } from '../scene/scene';
import { type Palette, pixelOf } from './palette';
import type { Painter, Region } from './region';
import { PixelBuffer, SMALLEST_LINED_SCALE } from './region';
import { wallThickness } from './wall-look';

/** Close up, the fog is drawn at this many samples along a cell, and stretched smoothly. */
const SAMPLES = 8;
/** In cells from what is uncovered: clear as far as its walls reach, and then ever thicker. */
const FADE = { from: 0.1, to: 0.85 } as const;
const CLOUD_SHADES = 16;
const CLOUD_CONTRAST = 0.07;
/** The fog is worked out in unit squares. These are the eight around one. */
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** Covers what the player has not seen. It keeps no secret: under it lies only the empty room of a `Sight`. */
export class FogPainter implements Painter {
  private readonly buffer = new PixelBuffer();
  private readonly shades: readonly number[];
  /** The opacity of a covered cell's samples, by which of the cells around it are uncovered. */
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
        const fade = this.fadeFor(AROUND.reduce((set, [dx, dy], at) => set | (+isClear(x + dx, y + dy) << at), 0));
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
      const distances = AROUND.filter((_, side) => clear & (1 << side)).map(([dx, dy]) =>
        Math.hypot(gap(dx, at % SAMPLES), gap(dy, Math.floor(at / SAMPLES))),
      );
      return fogOpacity(Math.min(...distances));
    });
    return this.fades[clear];
  }
}

/** As pixels, by `cloudAt`. */
export function cloudShades({ fog, wall }: Palette): number[] {
  return Array.from({ length: CLOUD_SHADES }, (_, at) => pixelOf(fog, wall, (CLOUD_CONTRAST * at) / CLOUD_SHADES));
}

/** From 0 to 255, so many cells from what is uncovered. */
export function fogOpacity(distance: number): number {
  const share = Math.max(0, (Math.min(FADE.to, distance) - FADE.from) / (FADE.to - FADE.from));
  return Math.round(255 * share * (2 - share));
}

/** From far away the clouds are one colour. */
export function flatFog(palette: Palette): number {
  return pixelOf(palette.fog, palette.wall, CLOUD_CONTRAST / 2);
}

/** The outer border is no secret, and stays whole. */
export function clipToBorder(context: CanvasRenderingContext2D, { width, height }: Geometry, scale: number): void {
  const inset = Math.round(wallThickness(scale) * 0.65);
  context.beginPath();
  context.rect(inset, inset, Math.round(width * scale) - 2 * inset, Math.round(height * scale) - 2 * inset);
  context.clip();
}

/** A shade by place alone, so that tiles join up. Each wave bends the other, which hides that they repeat. */
export function cloudAt(x: number, y: number): number {
  const billow = Math.sin(x * 0.55 + 1.9 * Math.sin(y * 0.41)) + Math.sin(y * 0.73 + 1.7 * Math.sin(x * 0.29 + 2));
  return Math.floor(((billow + 2) / 4.001) * CLOUD_SHADES);
}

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
