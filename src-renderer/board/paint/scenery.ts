import { between, type Edge, type Spot } from '#shared/grid/geometry';
import { type Cell, directionsOf, type Grid, isCrossing } from '#shared/grid/grid';
import { Brush, hashAt, scaledPolygon } from '../places/brush';
import type { PlaceColours, PlaceStyle } from '../places/place-style';
import type { Terrain } from '../scene/scene';
import { hasSquareCells, isOddCell, lengthOf, ringCentreOf, traceEdge } from '../scene/shapes';
import { ImageCache, type ImageSpec } from './image-cache';
import type { Palette } from './palette';
import { cellsNear, type Region } from './region';
import { WallLook, wallLook } from './wall-look';

const VARIANTS = { floor: 14, ring: 6, wall: 8 } as const;
/** In hundredths of a cell: half a wall's thickness, how tall it stands, and how far its drawing may stick out. */
const WALL = { half: 10.5, borderHalf: 13, height: 9, overhang: 7 } as const;
/** A wall's drawing, with its shadow, reaches at most this many cells from its edge. */
const WALL_REACH = 0.4;
/** Each square of `every` by `every` cells has at most one lamp. Its size and its light's reach are in cells. */
const LAMPS = { every: 4, size: 0.48, reach: 1.5 } as const;
/** A change to one cell can change the scenery up to this many cells away. */
export const SCENERY_REACH = 2;

interface Wall {
  /** It runs from left to right, or downwards if it is vertical. */
  readonly edge: Edge;
  readonly middle: Spot;
  /** The vector from its middle to its end, in hundredths of a cell. */
  readonly toEnd: Spot;
  readonly isBorder: boolean;
  readonly variant: number;
  readonly key: string;
}

/** Paints a place's ground, strong walls and lamps. Variants depend only on position, so chunks match. */
export class Scenery {
  private readonly images = new ImageCache();

  constructor(
    private readonly style: PlaceStyle,
    private readonly palette: Palette & PlaceColours,
  ) {}

  paintGround(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { scale } = region;
    const { grid, marks } = terrain;
    for (const cell of grid.geometry.cellsIn(cellsNear(region, 0))) {
      if (!grid.isSolid(cell) && !marks?.[cell] && grid.fixtureAt(cell) !== 'bridge')
        this.paintCell(context, grid, cell, scale);
    }
    const reach = 100 * LAMPS.reach;
    // Chunks end just outside the border, and would cut off any light that fell beyond it.
    context.save();
    context.beginPath();
    context.rect(0, 0, Math.round(grid.geometry.width * scale), Math.round(grid.geometry.height * scale));
    context.clip();
    if (!grid.isPlainSquare) context.globalCompositeOperation = 'source-atop';
    for (const lamp of lampsIn(terrain, region, LAMPS.reach)) {
      this.images.draw(context, scale, lamp, 'light', () => ({
        reach: { x: reach, y: reach },
        draw: (image) => new Brush(image, 0).glow(this.palette.lamp, reach, 0.3),
      }));
    }
    context.restore();
  }

  paintWalls(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const { scale } = region;
    const walls = wallsIn(terrain, region);
    if (terrain.grid.build?.kind === 'polar') this.paintRoundWalls(context, walls, scale);
    else for (const wall of walls) this.images.draw(context, scale, wall.middle, wall.key, () => this.wallImage(wall));
    for (const lamp of lampsIn(terrain, region, LAMPS.size)) {
      this.images.draw(context, scale, lamp, 'lamp', () => ({
        reach: { x: 100 * LAMPS.size, y: 100 * LAMPS.size },
        draw: (image) => this.style.lamp(new Brush(image, 0), this.palette),
      }));
    }
  }

  private paintCell(context: CanvasRenderingContext2D, grid: Grid, cell: Cell, scale: number): void {
    const centre = grid.geometry.centre(cell);
    const ringCentre = ringCentreOf(grid, cell);
    // Rotated upright and rounded, the cells of many rings share a few cached images.
    const angle = ringCentre ? Math.atan2(centre.x - ringCentre.x, ringCentre.y - centre.y) : 0;
    const corners = grid.geometry
      .corners(cell)
      .map((corner) => (ringCentre ? upright(centre, corner, angle) : offset(centre, corner)));
    const isOdd = isOddCell(grid, cell);
    const seed = 2 * variantAt(centre, ringCentre ? VARIANTS.ring : VARIANTS.floor) + Number(isOdd);
    const shape = corners.reduce((sum, { x, y }) => (Math.imul(sum, 40_503) + x * 257 + y) | 0, 0);
    const spec = (): ImageSpec => {
      const reach = {
        x: Math.max(...corners.map(({ x }) => Math.abs(x))),
        y: Math.max(...corners.map(({ y }) => Math.abs(y))),
      };
      const draw = (image: CanvasRenderingContext2D): void => {
        const brush = new Brush(image, seed);
        // Cells of other shapes would leave seams, so their ground has already been painted in one piece.
        if (hasSquareCells(grid)) brush.fill(scaledPolygon(corners, 1.06), this.palette.floor);
        this.style.floor(brush, this.palette, { corners, isOdd, reach: Math.max(reach.x, reach.y) });
      };
      return { reach, draw };
    };
    const key = `floor ${seed} ${shape}`;
    if (ringCentre) {
      context.save();
      context.translate(centre.x * scale, centre.y * scale);
      context.rotate(angle);
      this.images.draw(context, scale, { x: 0, y: 0 }, key, spec);
      context.restore();
    } else this.images.draw(context, scale, centre, key, spec);
  }

  /** Every wall has a different angle, so shadows and sides are drawn as lines, and only the tops are cached. */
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
      this.images.drawAlong(context, scale, wall.edge, end, key, () =>
        this.wallImage({ ...wall, toEnd: { x: end, y: 0 } }, 0),
      );
    }
  }

  /** Draws a wall's shadow, side and top, each a little higher than the one before. */
  private wallImage({ toEnd, isBorder, variant }: Wall, height: number = WALL.height): ImageSpec {
    const { style } = this;
    const colours = isBorder ? { ...this.palette, wall: this.palette.border } : this.palette;
    const size = { end: Math.hypot(toEnd.x, toEnd.y), half: isBorder ? WALL.borderHalf : WALL.half };
    const draw = (context: CanvasRenderingContext2D): void => {
      const brush = new Brush(context, variant);
      const outline = style.wall(brush, size);
      const lowered = (share: number, paint: () => void): void => {
        context.save();
        context.translate(0, height * share);
        context.rotate(Math.atan2(toEnd.y, toEnd.x));
        paint();
        context.restore();
      };
      for (const share of height ? [2, 1.5] : [])
        lowered(share, () => brush.fill(outline, colours['wall-shadow'], 0.25));
      for (const share of [1, 0.5]) lowered(share, () => brush.fill(outline, colours['wall-face']));
      lowered(0, () => {
        brush.fill(outline, colours.wall);
        style.wallDetails(brush, colours, size);
      });
    };
    const margin = size.half + WALL.overhang;
    return { reach: { x: Math.abs(toEnd.x) + margin, y: Math.abs(toEnd.y) + margin + 2 * height }, draw };
  }
}

/** The vector between two spots, in whole hundredths of a cell. */
function offset(from: Spot, to: Spot): Spot {
  return { x: Math.round(100 * (to.x - from.x)), y: Math.round(100 * (to.y - from.y)) };
}

/** Like `offset`, but rotated back by an angle and rounded to a multiple of five. */
function upright(from: Spot, to: Spot, angle: number): Spot {
  const [x, y, cos, sin] = [to.x - from.x, to.y - from.y, Math.cos(angle), Math.sin(angle)];
  return { x: 5 * Math.round(20 * (x * cos + y * sin)), y: 5 * Math.round(20 * (y * cos - x * sin)) };
}

function variantAt({ x, y }: Spot, count: number): number {
  return Math.floor(count * hashAt(Math.round(4 * x), Math.round(4 * y)));
}

/** Whether the rectangle between two spots comes within `reach` cells of the region. */
function isNear({ left, top, width, height, scale }: Region, a: Spot, b: Spot, reach: number): boolean {
  const meets = (one: number, other: number, start: number, length: number): boolean =>
    (Math.max(one, other) + reach) * scale > start && (Math.min(one, other) - reach) * scale < start + length;
  return meets(a.x, b.x, left, width) && meets(a.y, b.y, top, height);
}

/** Sorted from the top down, so that each wall hides the side of the one behind it. */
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
    const toEnd = offset(middle, edge.to);
    const variant = variantAt(middle, VARIANTS.wall);
    const isBorder = look === WallLook.Border;
    walls.push({ edge, middle, toEnd, isBorder, variant, key: `${look} ${variant} ${toEnd.x} ${toEnd.y}` });
  }
  return walls.sort((a, b) => a.middle.y - b.middle.y || a.middle.x - b.middle.x);
}

/** The lamps within `reach` cells of the region. Each is at the end of a strong wall of an uncovered cell. */
function* lampsIn(terrain: Terrain, region: Region, reach: number): Iterable<Spot> {
  const area = cellsNear(region, reach + 1);
  const { grid, fog } = terrain;
  const squareOf = (cells: number): number => Math.floor(cells / LAMPS.every);
  for (let row = squareOf(area.top); row <= squareOf(area.bottom); row++) {
    for (let column = squareOf(area.left); column <= squareOf(area.right); column++) {
      const within = (square: number, salt: number): number =>
        LAMPS.every * (square + 0.1 + 0.65 * hashAt(column, row, salt));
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
