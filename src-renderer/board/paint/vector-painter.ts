import type { Area } from '../../../src-shared/grid/area';
import { EAST_OPEN, SOUTH_OPEN } from '../../../src-shared/grid/square/square-grid';
import type { Palette } from '../palette';
import type { Terrain } from '../scene';
import { blocksIn, type Painter, type Region } from './region';
import { WallLook, wallLook, wallThickness } from './wall-look';

const WEAK_WALL_ALPHA = 0.62;

/** Floor and walls close up: rounded walls with a shadow, weak ones translucent and broken. */
export class VectorPainter implements Painter {
  constructor(private readonly palette: Palette) {}

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const area = blocksIn(region, region.scale, terrain.grid);
    this.paintFloor(context, terrain, area, region.scale);
    this.paintWalls(context, traceWalls(terrain, area, region.scale), region.scale);
  }

  private paintFloor(context: CanvasRenderingContext2D, terrain: Terrain, area: Area, scale: number): void {
    const { grid, marks, showsBlocks } = terrain;
    const { palette } = this;
    let inUse = '';
    for (let y = area.top; y <= area.bottom; y++) {
      for (let x = area.left; x <= area.right; x++) {
        const cell = grid.cellAt(x, y);
        const isSolid = grid.isSolid(cell);
        if (isSolid && !showsBlocks) continue;
        const plain = (x + y) & 1 ? palette['floor-alt'] : palette.floor;
        const colour = isSolid ? palette.wall : marks?.[cell] ? palette.marks[marks[cell]] : plain;
        if (colour !== inUse) context.fillStyle = inUse = colour;
        context.fillRect(x * scale, y * scale, scale, scale);
      }
    }
  }

  private paintWalls(context: CanvasRenderingContext2D, paths: readonly Path2D[], scale: number): void {
    const { palette } = this;
    const thickness = wallThickness(scale);
    const stroke = (look: WallLook, colour: string, width: number, drop = 0): void => {
      // An odd width needs half a pixel's shift to land on whole pixels.
      const shift = (width % 2) / 2;
      context.save();
      context.translate(shift, shift + drop);
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke(paths[look]);
      context.restore();
    };

    context.save();
    context.globalAlpha = WEAK_WALL_ALPHA;
    context.setLineDash(weakWallDashes(scale));
    stroke(WallLook.Weak, palette['wall-weak'], Math.max(1, Math.round(thickness * 0.85)));
    context.restore();

    context.lineCap = 'round';
    stroke(WallLook.Strong, palette['wall-shadow'], thickness, Math.max(1, Math.round(thickness * 0.4)));
    stroke(WallLook.Strong, palette.wall, thickness);
    stroke(WallLook.Border, palette.border, Math.round(thickness * 1.3));
  }
}

/** Three blocks, or two in a small cell, clear of the posts at either end. */
function weakWallDashes(scale: number): number[] {
  const count = scale >= 24 ? 3 : 2;
  const gap = Math.max(2, Math.round(scale * 0.07));
  const block = Math.floor((scale - wallThickness(scale) - gap * (count + 1)) / count);
  const margin = Math.round((scale - count * block - (count - 1) * gap) / 2);
  return [0, margin, ...Array.from({ length: count }, (_, at) => [block, at < count - 1 ? gap : scale]).flat()];
}

/** One path per look. Solid walls in a line are joined; weak ones stay apart, so that their dashes line up. */
function traceWalls(terrain: Terrain, area: Area, scale: number): Path2D[] {
  const { grid } = terrain;
  const paths = Object.values(WallLook).map(() => new Path2D());
  const traceLine = (from: number, to: number, lookAt: (at: number) => WallLook, add: Segment): void => {
    for (let at = from, end = from; at <= to; at = end) {
      const look = lookAt(at);
      end = at + 1;
      while (look !== WallLook.Weak && end <= to && lookAt(end) === look) end++;
      if (look !== WallLook.None) add(paths[look], at * scale, end * scale);
    }
  };
  for (let y = area.top - 1; y <= area.bottom; y++) {
    const southOf = (x: number): WallLook => wallLook(terrain, grid.cellAt(x, y), grid.cellAt(x, y + 1), SOUTH_OPEN);
    traceLine(area.left, area.right, southOf, (path, from, to) => {
      path.moveTo(from, (y + 1) * scale);
      path.lineTo(to, (y + 1) * scale);
    });
  }
  for (let x = area.left - 1; x <= area.right; x++) {
    const eastOf = (y: number): WallLook => wallLook(terrain, grid.cellAt(x, y), grid.cellAt(x + 1, y), EAST_OPEN);
    traceLine(area.top, area.bottom, eastOf, (path, from, to) => {
      path.moveTo((x + 1) * scale, from);
      path.lineTo((x + 1) * scale, to);
    });
  }
  return paths;
}

type Segment = (path: Path2D, from: number, to: number) => void;
