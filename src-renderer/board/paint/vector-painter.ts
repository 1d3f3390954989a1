import { wallCost } from '#shared/game/rules';
import type { Area } from '#shared/grid/area';
import { along } from '#shared/grid/geometry';
import { Side } from '#shared/grid/grid';
import { type WallPen, wallStrokes } from '#shared/grid/strokes';
import { LOOKS } from '../places/looks';
import type { Terrain } from '../scene/scene';
import { hasSquareCells, isOddCell, lengthOf, traceCell, traceEdge } from '../scene/shapes';
import { FONT } from './canvas';
import { WEAK_WALL_ALPHA } from './opacities';
import type { Palette } from './palette';
import { blocksIn, type Painter, type Region } from './region';
import { Scenery } from './scenery';
import { WallLook, wallLook, wallThickness, weakWallDashes } from './wall-look';

const CELL_EDGE_ALPHA = '22';
/** In CSS pixels a cell. */
const SMALLEST_PRICED = 34;
/** In cells: on a shorter side, such as a hexagon's, a price would hide the dashes. */
const SHORTEST_DASHED = 0.95;
/** Under this, details would be specks, and a place shows in its colours alone. */
const SMALLEST_SCENIC = 20;

/** Floor and walls close up: rounded walls with a shadow, weak ones translucent and broken. */
export class VectorPainter implements Painter {
  private readonly scenery: Scenery | undefined;

  constructor(private readonly palette: Palette) {
    const { place } = palette;
    this.scenery = place && new Scenery(LOOKS[place.name], { ...palette, ...place.colours });
  }

  paint(context: CanvasRenderingContext2D, terrain: Terrain, region: Region): void {
    const area = blocksIn(region, region.scale);
    const scenery = region.scale >= SMALLEST_SCENIC * region.ratio ? this.scenery : undefined;
    const isBare = !scenery || terrain.isCloseUp || !hasSquareCells(terrain.grid);
    const floors = this.paintFloor(context, terrain, area, region.scale, isBare);
    scenery?.paintFloor(context, terrain, region);
    // Moves are counted here, so each cell has to be told from the next.
    context.strokeStyle = `${this.palette.wall}${CELL_EDGE_ALPHA}`;
    if (terrain.isCloseUp || terrain.showsCells) for (const floor of floors) context.stroke(floor);
    this.paintWalls(context, traceWalls(terrain, area, region.scale, !scenery), region.scale, !scenery);
    scenery?.paintWalls(context, terrain, region);
    if (terrain.isCloseUp && region.scale >= SMALLEST_PRICED * region.ratio)
      this.paintPrices(context, terrain, area, region.scale);
  }

  private paintFloor(
    context: CanvasRenderingContext2D,
    terrain: Terrain,
    area: Area,
    scale: number,
    bareToo: boolean,
  ): Iterable<Path2D> {
    const { grid, marks, showsBlocks } = terrain;
    const { palette } = this;
    const floors = new Map<string, Path2D>();
    // Slanting sides are smoothed, and the background would show between two shades but for one floor under both.
    const ground = hasSquareCells(grid) ? undefined : new Path2D();
    for (const cell of grid.geometry.cellsIn(area)) {
      if (grid.fixtureAt(cell) === 'bridge') continue;
      const isSolid = grid.isSolid(cell);
      if (isSolid ? !showsBlocks : !bareToo && !marks?.[cell]) continue;
      const plain = !palette.place && isOddCell(grid, cell) ? palette['floor-alt'] : palette.floor;
      const colour = isSolid ? palette.wall : marks?.[cell] ? palette.marks[marks[cell]] : plain;
      const path = floors.get(colour) ?? new Path2D();
      floors.set(colour, path);
      traceCell(path, grid, cell, scale);
    }
    if (ground) {
      for (const path of floors.values()) ground.addPath(path);
      context.fillStyle = palette.floor;
      context.fill(ground);
    }
    for (const [colour, path] of floors) {
      context.fillStyle = colour;
      if (!ground || colour !== palette.floor) context.fill(path);
    }
    return floors.values();
  }

  /** Each price is set into its wall, so that it takes no room from the floor. */
  private paintPrices(context: CanvasRenderingContext2D, { grid }: Terrain, area: Area, scale: number): void {
    const { palette } = this;
    const size = Math.round(4 + scale * 0.125);
    Object.assign(context, { font: `700 ${size}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
    for (const [cell, direction] of grid.geometry.sidesIn(area)) {
      const side = grid.side(cell, direction);
      if (side !== Side.Weak && side !== Side.Strong) continue;
      const edge = grid.geometry.edge(cell, direction);
      const { x, y } = along(edge);
      const isStubby = side === Side.Weak && lengthOf(edge) < SHORTEST_DASHED;
      // A block runs from the price to either corner, so that it still reads as a wall.
      if (isStubby) {
        context.lineWidth = Math.round(0.85 * wallThickness(scale));
        context.beginPath();
        traceEdge(context, { ...edge, from: along(edge, 0.07), to: along(edge, 0.93) }, scale);
        context.strokeStyle = palette.floor;
        context.stroke();
        Object.assign(context, { strokeStyle: palette['wall-weak'], globalAlpha: WEAK_WALL_ALPHA });
        context.stroke();
        context.globalAlpha = 1;
      }
      context.fillStyle = side === Side.Weak ? palette.floor : palette.wall;
      context.beginPath();
      context.arc(x * scale, y * scale, size * (isStubby ? 0.56 : 0.76), 0, 2 * Math.PI);
      context.fill();
      context.fillStyle = side === Side.Weak ? palette['wall-weak'] : palette.floor;
      context.fillText(String(wallCost(side)), x * scale, y * scale + size * 0.06);
    }
  }

  private paintWalls(
    context: CanvasRenderingContext2D,
    paths: readonly Path2D[],
    scale: number,
    strongToo: boolean,
  ): void {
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
    stroke(WallLook.Weak, palette['wall-weak'], Math.max(1, Math.round(thickness * 0.85)));
    context.restore();

    if (!strongToo) return;
    context.lineCap = 'round';
    stroke(
      WallLook.Strong,
      palette.place?.colours['wall-face'] ?? palette['wall-shadow'],
      thickness,
      Math.max(1, Math.round(thickness * 0.4)),
    );
    stroke(WallLook.Strong, palette.wall, thickness);
    stroke(WallLook.Border, palette.border, Math.round(thickness * 1.3));
  }
}

/** One path per look. */
function traceWalls(terrain: Terrain, area: Area, scale: number, strongToo: boolean): Path2D[] {
  const paths = Object.values(WallLook).map(() => new Path2D());
  const pen: WallPen = { lookOf: (cell, direction) => wallLook(terrain, cell, direction), dashed: WallLook.Weak };
  for (const stroke of wallStrokes(terrain.grid.geometry, pen, area)) {
    const path = paths[stroke.look];
    if (stroke.look === WallLook.Weak) for (const dash of weakWallDashes(stroke, scale)) traceEdge(path, dash, scale);
    else if (strongToo) traceEdge(path, stroke, scale);
  }
  return paths;
}
