import { isLighter } from '#shared/drawing/graphics';
import type { Cell } from '#shared/grid/grid';
import { TiledGrid } from '#shared/grid/tiled/tiled-grid';
import type { Terrain } from '../scene/scene';
import { eachCellPixel, outline } from './cell-pixels';
import { mix, type Palette, pixelOf } from './palette';
import { PathPainter, strokeLinks } from './path-painter';
import { type Painter, PixelBuffer, type Region } from './region';

/** Explored ground is the floor colour mixed with this share of the wall colour. */
const EXPLORED = 0.4;
/** Without fog, ground within this many CSS pixels of the trail counts as explored. */
const TRAIL_REACH = 4;

/** Paints the minimap of a maze whose walls are too small to show: its shape, the explored part and the paths. */
export class MinimapPainter implements Painter {
  private readonly buffer = new PixelBuffer();
  private readonly paths: PathPainter;
  private readonly explored: string;
  private readonly marks: readonly number[];

  constructor(private readonly palette: Palette) {
    this.paths = new PathPainter(palette);
    this.explored = mix(palette.floor, palette.wall, EXPLORED);
    this.marks = palette.marks.map((colour) => pixelOf(colour));
  }

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { trail, fog, marks, grid } = terrain;
    const { scale, ratio } = region;
    this.paintGround(context, terrain, region);
    context.save();
    context.translate(-region.left, -region.top);
    if (grid.isPlainSquare) {
      const frame = new Path2D();
      frame.rect(-0.5, -0.5, Math.round(grid.width * scale) + 1, Math.round(grid.height * scale) + 1);
      Object.assign(context, { strokeStyle: this.explored, lineWidth: 1 });
      context.stroke(frame);
      context.clip(frame);
    } else context.globalCompositeOperation = 'source-atop';
    if (trail && !fog && !marks) {
      Object.assign(context, { lineWidth: 2 * TRAIL_REACH * ratio, lineCap: 'square' });
      strokeLinks(context, trail, trail.blockSizeFor((TRAIL_REACH * ratio) / scale), region);
    }
    this.paths.paint(context, terrain, region);
    context.restore();
  }

  private paintGround(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { grid, fog, marks, showsBlocks } = terrain;
    const { left, top, width, height, scale } = region;
    const pixels = this.buffer.take(region);
    const { palette } = this;
    const covered = pixelOf(palette.fog);
    const uncovered = isLighter(this.explored, palette.floor) ? this.explored : palette.floor;
    const open = fog ? pixelOf(uncovered) : pixelOf(palette.floor, palette.wall, 0.08);
    const paint = (pixel: number, cell: Cell): void => {
      if (fog?.covers(cell)) pixels[pixel] = covered;
      else if (showsBlocks || !grid.isSolid(cell)) pixels[pixel] = marks?.[cell] ? this.marks[marks[cell]] : open;
    };
    if (grid instanceof TiledGrid) {
      eachCellPixel(grid, region, undefined, paint);
      outline(pixels, width, pixelOf(this.explored));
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
