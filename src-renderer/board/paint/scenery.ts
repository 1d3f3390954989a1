import { between, type Edge, type Spot } from '#shared/grid/geometry';
import { type Cell, directionsOf, type Grid, isCrossing } from '#shared/grid/grid';
import { Brush, chanceAt, polygon } from '../places/brush';
import type { Look, PlaceColours } from '../places/look';
import type { Terrain } from '../scene/scene';
import { hasSquareCells, hubOf, isOddCell, lengthOf, traceEdge } from '../scene/shapes';
import type { Palette } from './palette';
import { cellsNear, type Region } from './region';
import { type Design, Stamps } from './stamps';
import { WallLook, wallLook } from './wall-look';

const VARIANTS = { floor: 14, ring: 6, wall: 8 } as const;
/** In hundredths of a cell: half a wall's thickness, how tall it stands, and how far its drawing may stick out. */
const WALL = { half: 10.5, borderHalf: 13, height: 9, spill: 7 } as const;
/** In cells: no wall's drawing lies further from its side, shadow and all. */
const WALL_REACH = 0.4;
/** In cells: each square of this side has at most one lamp of this size, whose light reaches so far. */
const LAMPS = { every: 4, size: 0.48, reach: 1.5 } as const;
/** In cells: how far beyond a changed cell the picture of a place can change. */
export const SCENERY_SPILL = 2;

interface Wall {
  /** From left to right, or else downwards. */
  readonly edge: Edge;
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
      if (!grid.isSolid(cell) && !marks?.[cell] && grid.fixtureAt(cell) !== 'bridge')
        this.paintCell(context, grid, cell, scale);
    }
    const reach = 100 * LAMPS.reach;
    // Tiles end just beyond the border, and would cut off the light that spilled over it.
    context.save();
    context.beginPath();
    context.rect(0, 0, Math.round(grid.geometry.width * scale), Math.round(grid.geometry.height * scale));
    context.clip();
    if (grid.build) context.globalCompositeOperation = 'source-atop';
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
    const walls = wallsIn(terrain, region);
    if (terrain.grid.build?.kind === 'polar') this.paintRoundWalls(context, walls, scale);
    else for (const wall of walls) this.stamps.put(context, scale, wall.middle, wall.key, () => this.designOf(wall));
    for (const lamp of lampsIn(terrain, region, LAMPS.size)) {
      this.stamps.put(context, scale, lamp, 'lamp', () => ({
        reach: { x: 100 * LAMPS.size, y: 100 * LAMPS.size },
        draw: (sheet) => this.look.lamp(new Brush(sheet, 0), this.palette),
      }));
    }
  }

  private paintCell(context: CanvasRenderingContext2D, grid: Grid, cell: Cell, scale: number): void {
    const centre = grid.geometry.centre(cell);
    const hub = hubOf(grid, cell);
    // Turned upright, and with their corners rounded off, the cells of many rings share a few stamps.
    const angle = hub ? Math.atan2(centre.x - hub.x, hub.y - centre.y) : 0;
    const corners = grid.geometry
      .corners(cell)
      .map((corner) => (hub ? upright(centre, corner, angle) : offset(centre, corner)));
    const isOdd = isOddCell(grid, cell);
    const seed = 2 * variantAt(centre, hub ? VARIANTS.ring : VARIANTS.floor) + Number(isOdd);
    const shape = corners.reduce((sum, { x, y }) => (Math.imul(sum, 40_503) + x * 257 + y) | 0, 0);
    const design = (): Design => {
      const reach = {
        x: Math.max(...corners.map(({ x }) => Math.abs(x))),
        y: Math.max(...corners.map(({ y }) => Math.abs(y))),
      };
      const draw = (sheet: CanvasRenderingContext2D): void => {
        const brush = new Brush(sheet, seed);
        // Other cells do not meet on whole pixels, and lie on a floor that is painted in one piece.
        if (hasSquareCells(grid)) brush.fill(polygon(corners, 1.06), this.palette.floor);
        this.look.floor(brush, this.palette, { corners, isOdd, reach: Math.max(reach.x, reach.y) });
      };
      return { reach, draw };
    };
    if (hub) this.stamps.turn(context, scale, centre, angle, `floor ${seed} ${shape}`, design);
    else this.stamps.put(context, scale, centre, `floor ${seed} ${shape}`, design);
  }

  /** No two lie at one angle, so shadows and faces are lines, and only the tops are stamps, bent to fit. */
  private paintRoundWalls(context: CanvasRenderingContext2D, walls: readonly Wall[], scale: number): void {
    const lines = new Path2D();
    for (const { edge } of walls) traceEdge(lines, edge, scale);
    context.save();
    Object.assign(context, { lineCap: 'round', lineWidth: (2 * WALL.half * scale) / 100 });
    const drop = (WALL.height * scale) / 100;
    context.translate(0, 1.9 * drop);
    context.strokeStyle = `${this.palette['wall-shadow']}60`;
    context.stroke(lines);
    context.translate(0, -drop);
    context.strokeStyle = this.palette['wall-face'];
    context.stroke(lines);
    context.restore();
    for (const wall of walls) {
      const end = 5 * Math.round(10 * lengthOf(wall.edge));
      const key = `${wall.isBorder} ${wall.variant} ${end}`;
      this.stamps.bend(context, scale, wall.edge, end, key, () => this.designOf({ ...wall, arm: { x: end, y: 0 } }, 0));
    }
  }

  /** Its shadow, its face and its top, each a little higher than the last. */
  private designOf({ arm, isBorder, variant }: Wall, height: number = WALL.height): Design {
    const { look } = this;
    const colours = isBorder ? { ...this.palette, wall: this.palette.border } : this.palette;
    const span = { end: Math.hypot(arm.x, arm.y), half: isBorder ? WALL.borderHalf : WALL.half };
    const draw = (context: CanvasRenderingContext2D): void => {
      const brush = new Brush(context, variant);
      const outline = look.wall(brush, span);
      const lowered = (share: number, paint: () => void): void => {
        context.save();
        context.translate(0, height * share);
        context.rotate(Math.atan2(arm.y, arm.x));
        paint();
        context.restore();
      };
      for (const share of height ? [2, 1.5] : [])
        lowered(share, () => brush.fill(outline, colours['wall-shadow'], 0.25));
      for (const share of [1, 0.5]) lowered(share, () => brush.fill(outline, colours['wall-face']));
      lowered(0, () => {
        brush.fill(outline, colours.wall);
        look.dress(brush, colours, span);
      });
    };
    const margin = span.half + WALL.spill;
    return { reach: { x: Math.abs(arm.x) + margin, y: Math.abs(arm.y) + margin + 2 * height }, draw };
  }
}

/** In whole hundredths of a cell. */
function offset(from: Spot, to: Spot): Spot {
  return { x: Math.round(100 * (to.x - from.x)), y: Math.round(100 * (to.y - from.y)) };
}

/** The same, turned back by an angle, and to the nearest five. */
function upright(from: Spot, to: Spot, angle: number): Spot {
  const [x, y, cos, sin] = [to.x - from.x, to.y - from.y, Math.cos(angle), Math.sin(angle)];
  return { x: 5 * Math.round(20 * (x * cos + y * sin)), y: 5 * Math.round(20 * (y * cos - x * sin)) };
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
    const { from, to, round } = geometry.edge(cell, direction);
    if (!isNear(region, from, to, WALL_REACH)) continue;
    const middle = between(from, to);
    const edge = (to.x - from.x || to.y - from.y) > 0 ? { from, to, round } : { from: to, to: from, round };
    const arm = offset(middle, edge.to);
    const variant = variantAt(middle, VARIANTS.wall);
    const isBorder = look === WallLook.Border;
    walls.push({ edge, middle, arm, isBorder, variant, key: `${look} ${variant} ${arm.x} ${arm.y}` });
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
      if (cell === undefined || fog?.covers(cell) || isCrossing(grid, cell)) continue;
      const sides = grid.geometry.sidesOf(cell);
      const side = directionsOf(grid).find(
        (way) => sides & (1 << way) && wallLook(terrain, cell, way) >= WallLook.Strong,
      );
      const lamp = side !== undefined && grid.geometry.edge(cell, side).from;
      if (lamp && isNear(region, lamp, lamp, reach)) yield lamp;
    }
  }
}
