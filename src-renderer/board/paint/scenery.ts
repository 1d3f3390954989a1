import type { Area } from '../../../src-shared/grid/area';
import { between, type Spot } from '../../../src-shared/grid/geometry';
import { directionsOf } from '../../../src-shared/grid/grid';
import { Brush, chanceAt } from '../places/brush';
import type { Look, PlaceColours } from '../places/look';
import type { Terrain } from '../scene/scene';
import type { Palette } from './palette';
import { type Design, Stamps } from './stamps';
import { WallLook, wallLook } from './wall-look';

const VARIANTS = { floor: 14, wall: 8 } as const;
/** In hundredths of a cell: half a wall's thickness, how tall it stands, and how far its drawing may stick out. */
const WALL = { half: 10.5, borderHalf: 13, height: 9, spill: 7 } as const;
/** In cells: each square of this side has at most one lamp, whose light reaches so far. */
const LAMPS = { every: 4, reach: 1.5 } as const;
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

  paintFloor(context: CanvasRenderingContext2D, terrain: Terrain, area: Area, scale: number): void {
    const { grid, marks } = terrain;
    for (const cell of grid.geometry.cellsIn(area)) {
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
        draw: (sheet) => this.look.floor(new Brush(sheet, seed), this.palette, { corners, isOdd }),
      }));
    }
    const reach = 100 * LAMPS.reach;
    for (const lamp of lampsIn(terrain, area)) {
      this.stamps.put(context, scale, lamp, 'light', () => ({
        reach: { x: reach, y: reach },
        draw: (sheet) => new Brush(sheet, 0).glow(this.palette.lamp, reach, 0.3),
      }));
    }
  }

  paintWalls(context: CanvasRenderingContext2D, terrain: Terrain, area: Area, scale: number): void {
    const walls = wallsIn(terrain, area);
    // Every top lies above every face, or a wall would show its face across the one that it joins.
    for (const wall of walls) this.stamps.put(context, scale, wall.middle, `face ${wall.key}`, () => this.faceOf(wall));
    for (const wall of walls) this.stamps.put(context, scale, wall.middle, wall.key, () => this.topOf(wall));
    for (const lamp of lampsIn(terrain, area)) {
      this.stamps.put(context, scale, lamp, 'lamp', () => ({
        reach: { x: 48, y: 48 },
        draw: (sheet) => this.look.lamp(new Brush(sheet, 0), this.palette),
      }));
    }
  }

  private faceOf(wall: Wall): Design {
    const { palette, look } = this;
    const span = spanOf(wall);
    const draw = (context: CanvasRenderingContext2D): void => {
      const brush = new Brush(context, wall.variant);
      const outline = look.wall(brush, span);
      const lowered = (drop: number, paint: () => void): void => {
        context.save();
        context.translate(0, drop);
        context.rotate(Math.atan2(wall.arm.y, wall.arm.x));
        paint();
        context.restore();
      };
      lowered(WALL.height, () => {
        for (const width of [16, 10, 4]) brush.stroke(outline, palette['wall-shadow'], width, 0.16);
      });
      for (const share of [1, 0.5]) lowered(WALL.height * share, () => brush.fill(outline, palette['wall-face']));
    };
    const { x, y } = reachOf(wall);
    return { reach: { x: x + 6, y: y + 6 + WALL.height }, draw };
  }

  private topOf(wall: Wall): Design {
    const colours = wall.isBorder ? { ...this.palette, wall: this.palette.border } : this.palette;
    const draw = (context: CanvasRenderingContext2D): void => {
      const brush = new Brush(context, wall.variant);
      context.rotate(Math.atan2(wall.arm.y, wall.arm.x));
      brush.fill(this.look.wall(brush, spanOf(wall)), colours.wall);
      this.look.dress(brush, colours, spanOf(wall));
    };
    return { reach: reachOf(wall), draw };
  }
}

/** In whole hundredths of a cell. */
function offset(from: Spot, to: Spot): Spot {
  return { x: Math.round(100 * (to.x - from.x)), y: Math.round(100 * (to.y - from.y)) };
}

function variantAt({ x, y }: Spot, count: number): number {
  return Math.floor(count * chanceAt(Math.round(4 * x), Math.round(4 * y)));
}

function spanOf({ arm, isBorder }: Wall): { end: number; half: number } {
  return { end: Math.hypot(arm.x, arm.y), half: isBorder ? WALL.borderHalf : WALL.half };
}

function reachOf(wall: Wall): Spot {
  const margin = spanOf(wall).half + WALL.spill;
  return { x: Math.abs(wall.arm.x) + margin, y: Math.abs(wall.arm.y) + margin };
}

/** The border comes last, to lie on top. */
function wallsIn(terrain: Terrain, area: Area): Wall[] {
  const { geometry } = terrain.grid;
  const walls: Wall[] = [];
  const border: Wall[] = [];
  for (const [cell, direction] of geometry.sidesIn(area)) {
    const look = wallLook(terrain, cell, direction);
    if (look < WallLook.Strong) continue;
    const { from, to } = geometry.edge(cell, direction);
    const middle = between(from, to);
    const arm = offset(middle, (to.x - from.x || to.y - from.y) > 0 ? to : from);
    const variant = variantAt(middle, VARIANTS.wall);
    const isBorder = look === WallLook.Border;
    (isBorder ? border : walls).push({ middle, arm, isBorder, variant, key: `${look} ${variant} ${arm.x} ${arm.y}` });
  }
  return walls.concat(border);
}

/** Those whose light can reach the area. Each stands at the end of a strong wall of a cell that has been seen. */
function* lampsIn(terrain: Terrain, area: Area): Iterable<Spot> {
  const { grid, fog } = terrain;
  const squareOf = (cells: number): number => Math.floor(cells / LAMPS.every);
  for (let row = squareOf(area.top - 1); row <= squareOf(area.bottom + 1); row++) {
    for (let column = squareOf(area.left - 1); column <= squareOf(area.right + 1); column++) {
      const within = (square: number, salt: number): number =>
        LAMPS.every * (square + 0.1 + 0.65 * chanceAt(column, row, salt));
      const cell = grid.geometry.cellAt({ x: within(column, 1), y: within(row, 2) });
      if (cell === undefined || fog?.covers(cell)) continue;
      const side = [...directionsOf(grid)].find((direction) => wallLook(terrain, cell, direction) >= WallLook.Strong);
      if (side !== undefined) yield grid.geometry.edge(cell, side).from;
    }
  }
}
