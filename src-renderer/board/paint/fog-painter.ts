import { KnownGrid } from '../../../src-shared/game/known-grid';
import { DELTA_X, DELTA_Y } from '../../../src-shared/grid/square/cardinals';
import { createCanvas } from '../canvas';
import { type Palette, pixelOf } from '../palette';
import type { Terrain } from '../scene';
import { PixelBuffer } from './pixel-buffer';
import { type Painter, type Region, SMALLEST_LINED_SCALE } from './region';
import { wallThickness } from './wall-look';

/** Close up, the fog is drawn at this many samples along a cell, and stretched smoothly. */
const SAMPLES = 8;
/** In cells from what is uncovered: clear as far as its walls reach, and then ever thicker. */
const FADE = { from: 0.1, to: 0.85 } as const;
const CLOUD_SHADES = 16;
const CLOUD_CONTRAST = 0.07;
/** The four sides of a cell, then its four corners. */
const AROUND = [...DELTA_X.map((dx, at) => [dx, DELTA_Y[at]]), [-1, -1], [1, -1], [1, 1], [-1, 1]];

/** Covers what the player has not seen. It keeps no secret: under it lies only the empty room of a `KnownGrid`. */
export class FogPainter implements Painter {
  private readonly buffer = new PixelBuffer();
  private readonly sheet = createCanvas(1, 1);
  private readonly shades: readonly number[];
  /** The opacity of a covered cell's samples, by which of the cells around it are uncovered. */
  private readonly fades: Uint8Array[] = [];

  constructor(
    palette: Palette,
    private readonly edges: 'soft' | 'sharp',
  ) {
    this.shades = Array.from({ length: CLOUD_SHADES }, (_, at) =>
      pixelOf(palette.fog, palette.wall, (CLOUD_CONTRAST * at) / CLOUD_SHADES),
    );
  }

  paint(context: CanvasRenderingContext2D, { grid }: Terrain, region: Region): void {
    if (!(grid instanceof KnownGrid)) return;
    const { scale } = region;
    // The outer border is no secret, and stays whole.
    const inset = Math.round(wallThickness(scale) * 0.65);
    context.beginPath();
    context.rect(inset, inset, Math.round(grid.width * scale) - 2 * inset, Math.round(grid.height * scale) - 2 * inset);
    context.clip();
    if (this.edges === 'soft') this.paintSoft(context, grid, region);
    else this.paintSharp(context, grid, region);
  }

  private paintSoft(context: CanvasRenderingContext2D, grid: KnownGrid, region: Region): void {
    const { scale } = region;
    const [left, top] = [region.left, region.top].map((pixel) => Math.floor(pixel / scale) - 1);
    const [columns, rows] = [region.width, region.height].map((pixels) => Math.ceil(pixels / scale) + 3);
    const [width, height] = [columns * SAMPLES, rows * SAMPLES];
    const pixels = this.buffer.take({ ...region, width, height });
    const bytes = new Uint8Array(pixels.buffer);
    const isClear = (x: number, y: number): boolean => grid.contains(x, y) && !grid.covers(grid.cellAt(x, y));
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
    context.drawImage(this.sheetOf(width, height), left * scale, top * scale, columns * scale, rows * scale);
  }

  private paintSharp(context: CanvasRenderingContext2D, grid: KnownGrid, region: Region): void {
    const { left, top, width, height, scale } = region;
    const pixels = this.buffer.take(region);
    const colour = this.shades[CLOUD_SHADES / 2];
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
        const above = grid.covers(north + west[at]) && grid.covers(north + east[at]);
        if (above && grid.covers(south + west[at]) && grid.covers(south + east[at])) pixels[line * width + at] = colour;
      }
    }
    context.drawImage(this.sheetOf(width, height), left, top);
  }

  /** Pixels put straight onto the tile would replace what is there, and not lie over it. */
  private sheetOf(width: number, height: number): HTMLCanvasElement {
    const { canvas } = this.sheet;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.buffer.put(this.sheet);
    return canvas;
  }

  private fadeFor(clear: number): Uint8Array {
    this.fades[clear] ??= new Uint8Array(SAMPLES * SAMPLES).map((_, at) => {
      const gap = (way: number, sample: number): number => Math.abs(way) * 0.5 - way * ((sample + 0.5) / SAMPLES - 0.5);
      const distances = AROUND.filter((_, side) => clear & (1 << side)).map(([dx, dy]) =>
        Math.hypot(gap(dx, at % SAMPLES), gap(dy, Math.floor(at / SAMPLES))),
      );
      const share = Math.max(0, (Math.min(FADE.to, ...distances) - FADE.from) / (FADE.to - FADE.from));
      return Math.round(255 * share * (2 - share));
    });
    return this.fades[clear];
  }
}

/** A shade by place alone, so that tiles join up. Each wave bends the other, which hides that they repeat. */
function cloudAt(x: number, y: number): number {
  const billow = Math.sin(x * 0.55 + 1.9 * Math.sin(y * 0.41)) + Math.sin(y * 0.73 + 1.7 * Math.sin(x * 0.29 + 2));
  return Math.floor(((billow + 2) / 4.001) * CLOUD_SHADES);
}
