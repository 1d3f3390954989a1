import { wallCost } from '#shared/game/rules';
import type { Area } from '#shared/grid/area';
import { along } from '#shared/grid/geometry';
import { Side } from '#shared/grid/grid';
import { type WallPen, wallStrokes } from '#shared/grid/strokes';
import { PLACE_STYLES } from '../places/registry';
import type { Terrain } from '../scene/scene';
import { hasSquareCells, isOddCell, lengthOf, traceCell, traceEdge } from '../scene/shapes';
import { FONT } from './canvas';
import { type Palette, WEAK_WALL_ALPHA } from './palette';
import { blocksIn, type Painter, type Region } from './region';
import { Scenery } from './scenery';
import { WallLook, wallLook, wallThickness, weakWallDashes } from './wall-look';

const CELL_EDGE_ALPHA = '22';
/** In CSS pixels per cell. */
export const MIN_PRICE_SCALE = 34;
/** On a side of fewer cells than this, such as a hexagon's, the price would hide the dashes. */
const MIN_DASHED_SIDE = 0.95;
/** With fewer CSS pixels per cell than this, a place shows only its colours. */
export const MIN_SCENERY_SCALE = 20;

/** Paints the ground and walls close up. Strong walls have a shadow, and weak ones are dashed and translucent. */
export class VectorPainter implements Painter {
  private readonly scenery: Scenery | undefined;

  constructor(private readonly palette: Palette) {
    const { place } = palette;
    this.scenery = place && new Scenery(PLACE_STYLES[place.name], { ...palette, ...place.colours });
  }

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const area = blocksIn(region, region.scale);
    const scenery = region.scale >= MIN_SCENERY_SCALE * region.ratio ? this.scenery : undefined;
    const withPlainCells = !scenery || terrain.isCloseUp || !hasSquareCells(terrain.grid);
    const paths = this.paintGround(context, terrain, area, region.scale, withPlainCells);
    scenery?.paintGround(context, terrain, region);
    // The player counts moves here, so each cell needs an outline.
    context.strokeStyle = `${this.palette.wall}${CELL_EDGE_ALPHA}`;
    if (terrain.isCloseUp || terrain.showsCells) for (const floor of paths) context.stroke(floor);
    this.paintWalls(context, traceWalls(terrain, area, region.scale, !scenery), region.scale, !scenery);
    scenery?.paintWalls(context, terrain, region);
    if (terrain.isCloseUp && region.scale >= MIN_PRICE_SCALE * region.ratio)
      this.paintPrices(context, terrain, area, region.scale);
  }

  private paintGround(
    context: CanvasRenderingContext2D,
    terrain: Terrain,
    area: Area,
    scale: number,
    withPlainCells: boolean,
  ): Iterable<Path2D> {
    const { grid, marks, showsBlocks } = terrain;
    const { palette } = this;
    const paths = new Map<string, Path2D>();
    // Slanted sides are antialiased, so the background would show between cells without one shape under them all.
    const base = hasSquareCells(grid) ? undefined : new Path2D();
    for (const cell of grid.geometry.cellsIn(area)) {
      if (grid.fixtureAt(cell) === 'bridge') continue;
      const isSolid = grid.isSolid(cell);
      if (isSolid ? !showsBlocks : !withPlainCells && !marks?.[cell]) continue;
      const plain = !palette.place && isOddCell(grid, cell) ? palette['floor-alt'] : palette.floor;
      const colour = isSolid ? palette.wall : marks?.[cell] ? palette.marks[marks[cell]] : plain;
      const path = paths.get(colour) ?? new Path2D();
      paths.set(colour, path);
      traceCell(path, grid, cell, scale);
    }
    if (base) {
      for (const path of paths.values()) base.addPath(path);
      context.fillStyle = palette.floor;
      context.fill(base);
    }
    for (const [colour, path] of paths) {
      context.fillStyle = colour;
      if (!base || colour !== palette.floor) context.fill(path);
    }
    return paths.values();
  }

  /** Each price is drawn on its wall, so that it takes no space from the cell. */
  private paintPrices(context: CanvasRenderingContext2D, terrain: Terrain, area: Area, scale: number): void {
    const { grid, unaffordableFrom = Number.POSITIVE_INFINITY } = terrain;
    const { palette } = this;
    const size = Math.round(4 + scale * 0.125);
    Object.assign(context, { font: `700 ${size}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
    for (const [cell, direction] of grid.geometry.sidesIn(area)) {
      const side = grid.side(cell, direction);
      if (side !== Side.Weak && side !== Side.Strong) continue;
      const edge = grid.geometry.edge(cell, direction);
      const { x, y } = along(edge);
      const isShort = side === Side.Weak && lengthOf(edge) < MIN_DASHED_SIDE;
      // Replace the dashes with a solid line, so that the wall is still visible beside its price.
      if (isShort) {
        context.lineWidth = Math.round(0.85 * wallThickness(scale));
        context.beginPath();
        traceEdge(context, { ...edge, from: along(edge, 0.07), to: along(edge, 0.93) }, scale);
        context.strokeStyle = palette.floor;
        context.stroke();
        Object.assign(context, { strokeStyle: palette['wall-weak'], globalAlpha: WEAK_WALL_ALPHA });
        context.stroke();
        context.globalAlpha = 1;
      }
      const isStruck = wallCost(side) >= unaffordableFrom;
      const isOnFloor = side === Side.Weak || isStruck;
      const ink = side === Side.Weak ? palette['wall-weak'] : isStruck ? palette.text : palette.floor;
      context.fillStyle = isOnFloor ? palette.floor : palette.wall;
      context.beginPath();
      context.arc(
        x * scale,
        y * scale,
        size * (isShort ? 0.56 : isOnFloor && side === Side.Strong ? 0.88 : 0.76),
        0,
        2 * Math.PI,
      );
      context.fill();
      if (isStruck) {
        // The ring keeps a strong wall from looking broken. The stroke lies under the digits, so that they can be read.
        Object.assign(context, { strokeStyle: palette.wall, lineWidth: size * 0.14 });
        if (side === Side.Strong) context.stroke();
        context.strokeStyle = palette.danger;
        const arm = (side === Side.Strong ? 0.8 : 0.6) * size;
        context.stroke(new Path2D(`M${x * scale - arm} ${y * scale + arm}l${2 * arm} ${-2 * arm}`));
      }
      context.fillStyle = ink;
      context.fillText(String(wallCost(side)), x * scale, y * scale + size * 0.06);
    }
  }

  private paintWalls(
    context: CanvasRenderingContext2D,
    paths: readonly Path2D[],
    scale: number,
    withStrongWalls: boolean,
  ): void {
    const { palette } = this;
    const thickness = wallThickness(scale);
    const stroke = (look: WallLook, colour: string, width: number, drop = 0): void => {
      // Shift a line of odd width by half a pixel, so that it covers whole pixels.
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
    stroke(WallLook.Weak, palette['wall-weak'], Math.max(1, Math.round(thickness * 0.85)));
    context.restore();

    if (!withStrongWalls) return;
    context.lineCap = 'round';
    const side = palette.place?.colours['wall-face'] ?? palette['wall-shadow'];
    stroke(WallLook.Strong, side, thickness, Math.max(1, Math.round(thickness * 0.4)));
    stroke(WallLook.Strong, palette.wall, thickness);
    stroke(WallLook.Border, palette.border, Math.round(thickness * 1.3));
  }
}

/** The result is indexed by `WallLook`. */
function traceWalls(terrain: Terrain, area: Area, scale: number, withStrongWalls: boolean): Path2D[] {
  const paths = Object.values(WallLook).map(() => new Path2D());
  const pen: WallPen = { lookOf: (cell, direction) => wallLook(terrain, cell, direction), dashed: WallLook.Weak };
  for (const stroke of wallStrokes(terrain.grid.geometry, pen, area)) {
    const path = paths[stroke.look];
    if (stroke.look === WallLook.Weak) for (const dash of weakWallDashes(stroke, scale)) traceEdge(path, dash, scale);
    else if (withStrongWalls) traceEdge(path, stroke, scale);
  }
  return paths;
}
