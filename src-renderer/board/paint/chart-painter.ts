import type { Cell } from '#shared/grid/grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { Terrain } from '../scene/scene';
import { lighterOf, mix, type Palette, pixelOf } from './palette';
import { PathPainter, strokeLinks } from './path-painter';
import { type Painter, PixelBuffer, type Region } from './region';
import { eachSample, outline } from './samples';

/** The share of wall in the colour of ground that the player knows. */
const KNOWN = 0.4;
/** In CSS pixels: without fog, the ground this near to the trail counts as known. */
const TRAIL_HALO = 4;

/** A large maze as a chart. Its walls would be noise, so it shows its shape, what is known of it, and the paths. */
export class ChartPainter implements Painter {
  private readonly buffer = new PixelBuffer();
  private readonly paths: PathPainter;
  private readonly known: string;
  private readonly marks: readonly number[];

  constructor(private readonly palette: Palette) {
    this.paths = new PathPainter(palette);
    this.known = mix(palette.floor, palette.wall, KNOWN);
    this.marks = palette.marks.map((colour) => pixelOf(colour));
  }

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { trail, fog, marks, grid } = terrain;
    const { scale, ratio } = region;
    this.paintGround(context, terrain, region);
    context.save();
    context.translate(-region.left, -region.top);
    if (!grid.build) {
      const frame = new Path2D();
      frame.rect(-0.5, -0.5, Math.round(grid.width * scale) + 1, Math.round(grid.height * scale) + 1);
      Object.assign(context, { strokeStyle: this.known, lineWidth: 1 });
      context.stroke(frame);
      context.clip(frame);
    } else context.globalCompositeOperation = 'source-atop';
    if (trail && !fog && !marks) {
      Object.assign(context, { lineWidth: 2 * TRAIL_HALO * ratio, lineCap: 'square' });
      strokeLinks(context, trail, trail.coarsenessFor((TRAIL_HALO * ratio) / scale), region);
    }
    this.paths.paint(context, terrain, region);
    context.restore();
  }

  private paintGround(
    context: CanvasRenderingContext2D,
    { grid, fog, marks, showsBlocks }: Terrain,
    region: Region,
  ): void {
    const { left, top, width, height, scale } = region;
    const pixels = this.buffer.take(region);
    const { palette } = this;
    const covered = pixelOf(palette.fog);
    const open = fog ? pixelOf(lighterOf(palette.floor, this.known)) : pixelOf(palette.floor, palette.wall, 0.08);
    const paint = (pixel: number, cell: Cell): void => {
      if (fog?.covers(cell)) pixels[pixel] = covered;
      else if (showsBlocks || !grid.isSolid(cell)) pixels[pixel] = marks?.[cell] ? this.marks[marks[cell]] : open;
    };
    if (grid instanceof TiledGrid) {
      eachSample(grid, region, undefined, paint);
      outline(pixels, width, pixelOf(this.known));
    } else {
      for (let line = 0; line < height; line++) {
        for (let at = 0; at < width; at++) {
          const cell = grid.geometry.cellAt({ x: (left + at + 0.5) / scale, y: (top + line + 0.5) / scale });
          if (cell !== undefined) paint(line * width + at, cell);
        }
      }
    }
    this.buffer.put(context);
  }
}
