import { between, type Spot } from '../../../src-shared/grid/geometry';
import { directionsOf } from '../../../src-shared/grid/grid';
import { Brush, chanceAt, polygon } from '../places/brush';
import type { Look, PlaceColours } from '../places/look';
import type { Terrain } from '../scene/scene';
import type { Palette } from './palette';
import { cellsNear, type Region } from './region';
import { type Design, Stamps } from './stamps';
import { WallLook, wallLook } from './wall-look';

const VARIANTS = { floor: 14, wall: 8 } as const;
/** In hundredths of a cell: half a wall's thickness, how tall it stands, and how far its drawing may stick out. */
const WALL = { half: 10.5, borderHalf: 13, height: 9, spill: 7 } as const;
/** In cells: no wall's drawing lies further from its side, shadow and all. */
const WALL_REACH = 0.4;
/** In cells: each square of this side has at most one lamp of this size, whose light reaches so far. */
const LAMPS = { every: 4, size: 0.48, reach: 1.5 } as const;
/** In cells: how far beyond a changed cell the picture of a place can change. */
export const SCENERY_SPILL = 2;

interface Wall {
  readonly middle: Spot;
  /** From its middle to its right or lower end. */
  readonly arm: Spot;
  readonly isBorder: boolean;
  readonly variant: number;
  readonly key: string;
}

/** The floor, strong walls and lamps of a place. All that varies follows from where it lies, so tiles join up. */
export class Scenery {
  private readonly stamps = new Stamps();

  constructor(
    private readonly look: Look,
    private readonly palette: Palette & PlaceColours,
  ) {}

  paintFloor(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { scale } = region;
    const { grid, marks } = terrain;
    for (const cell of grid.geometry.cellsIn(cellsNear(region, 0))) {
      if (grid.isSolid(cell) || marks?.[cell]) continue;
      const centre = grid.geometry.centre(cell);
      const corners = grid.geometry.corners(cell).map((corner) => offset(centre, corner));
      const isOdd = (Math.floor(centre.x) + Math.floor(centre.y)) % 2 === 1;
      const seed = 2 * variantAt(centre, VARIANTS.floor) + Number(isOdd);
      const shape = corners.reduce((sum, { x, y }) => (Math.imul(sum, 40_503) + x * 257 + y) | 0, 0);
      this.stamps.put(context, scale, centre, `floor ${seed} ${shape}`, () => ({
        reach: {
          x: Math.max(...corners.map(({ x }) => Math.abs(x))),
          y: Math.max(...corners.map(({ y }) => Math.abs(y))),
        },
        draw: (sheet) => {
          const brush = new Brush(sheet, seed);
          // A little too large, so that no seam shows along a slanting side.
          brush.fill(polygon(corners, 1.06), this.palette.floor);
          this.look.floor(brush, this.palette, { corners, isOdd });
        },
      }));
    }
    const reach = 100 * LAMPS.reach;
    // Tiles end just beyond the border, and would cut off the light that spilled over it.
    context.save();
    context.beginPath();
    context.rect(0, 0, Math.round(grid.geometry.width * scale), Math.round(grid.geometry.height * scale));
    context.clip();
    for (const lamp of lampsIn(terrain, region, LAMPS.reach)) {
      this.stamps.put(context, scale, lamp, 'light', () => ({
        reach: { x: reach, y: reach },
        draw: (sheet) => new Brush(sheet, 0).glow(this.palette.lamp, reach, 0.3),
      }));
    }
    context.restore();
  }

  paintWalls(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { scale } = region;
    for (const wall of wallsIn(terrain, region))
      this.stamps.put(context, scale, wall.middle, wall.key, () => this.designOf(wall));
    for (const lamp of lampsIn(terrain, region, LAMPS.size)) {
      this.stamps.put(context, scale, lamp, 'lamp', () => ({
        reach: { x: 100 * LAMPS.size, y: 100 * LAMPS.size },
        draw: (sheet) => this.look.lamp(new Brush(sheet, 0), this.palette),
      }));
    }
  }

  /** Its shadow, its face and its top, each a little higher than the last. */
  private designOf({ arm, isBorder, variant }: Wall): Design {
    const { look } = this;
    const colours = isBorder ? { ...this.palette, wall: this.palette.border } : this.palette;
    const span = { end: Math.hypot(arm.x, arm.y), half: isBorder ? WALL.borderHalf : WALL.half };
    const draw = (context: CanvasRenderingContext2D): void => {
      const brush = new Brush(context, variant);
      const outline = look.wall(brush, span);
      const lowered = (share: number, paint: () => void): void => {
        context.save();
        context.translate(0, WALL.height * share);
        context.rotate(Math.atan2(arm.y, arm.x));
        paint();
        context.restore();
      };
      for (const share of [2, 1.5]) lowered(share, () => brush.fill(outline, colours['wall-shadow'], 0.25));
      for (const share of [1, 0.5]) lowered(share, () => brush.fill(outline, colours['wall-face']));
      lowered(0, () => {
        brush.fill(outline, colours.wall);
        look.dress(brush, colours, span);
      });
    };
    const margin = span.half + WALL.spill;
    return { reach: { x: Math.abs(arm.x) + margin, y: Math.abs(arm.y) + margin + 2 * WALL.height }, draw };
  }
}

/** In whole hundredths of a cell. */
function offset(from: Spot, to: Spot): Spot {
  return { x: Math.round(100 * (to.x - from.x)), y: Math.round(100 * (to.y - from.y)) };
}

function variantAt({ x, y }: Spot, count: number): number {
  return Math.floor(count * chanceAt(Math.round(4 * x), Math.round(4 * y)));
}

/** Whether the box between two spots comes within so many cells of the region. */
function isNear({ left, top, width, height, scale }: Region, a: Spot, b: Spot, reach: number): boolean {
  const meets = (one: number, other: number, start: number, length: number): boolean =>
    (Math.max(one, other) + reach) * scale > start && (Math.min(one, other) - reach) * scale < start + length;
  return meets(a.x, b.x, left, width) && meets(a.y, b.y, top, height);
}

/** From the top down, so that each hides the face of the one behind it. */
function wallsIn(terrain: Terrain, region: Region): Wall[] {
  const { geometry } = terrain.grid;
  const walls: Wall[] = [];
  for (const [cell, direction] of geometry.sidesIn(cellsNear(region, WALL_REACH))) {
    const look = wallLook(terrain, cell, direction);
    if (look < WallLook.Strong) continue;
    const { from, to } = geometry.edge(cell, direction);
    if (!isNear(region, from, to, WALL_REACH)) continue;
    const middle = between(from, to);
    const arm = offset(middle, (to.x - from.x || to.y - from.y) > 0 ? to : from);
    const variant = variantAt(middle, VARIANTS.wall);
    const isBorder = look === WallLook.Border;
    walls.push({ middle, arm, isBorder, variant, key: `${look} ${variant} ${arm.x} ${arm.y}` });
  }
  return walls.sort((a, b) => a.middle.y - b.middle.y || a.middle.x - b.middle.x);
}

/** Those within reach of the region. Each stands at the end of a strong wall of a cell that has been seen. */
function* lampsIn(terrain: Terrain, region: Region, reach: number): Iterable<Spot> {
  const area = cellsNear(region, reach + 1);
  const { grid, fog } = terrain;
  const squareOf = (cells: number): number => Math.floor(cells / LAMPS.every);
  for (let row = squareOf(area.top); row <= squareOf(area.bottom); row++) {
    for (let column = squareOf(area.left); column <= squareOf(area.right); column++) {
      const within = (square: number, salt: number): number =>
        LAMPS.every * (square + 0.1 + 0.65 * chanceAt(column, row, salt));
      const cell = grid.geometry.cellAt({ x: within(column, 1), y: within(row, 2) });
      if (cell === undefined || fog?.covers(cell)) continue;
      const side = [...directionsOf(grid)].find((direction) => wallLook(terrain, cell, direction) >= WallLook.Strong);
      const lamp = side !== undefined && grid.geometry.edge(cell, side).from;
      if (lamp && isNear(region, lamp, lamp, reach)) yield lamp;
    }
  }
}
