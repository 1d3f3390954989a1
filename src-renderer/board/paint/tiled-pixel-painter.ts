import { type Cell, countDirections, firstDirection, Hazard } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import type { TiledTerrain } from '../scene/scene';
import { hasSquareCells } from '../scene/shapes';
import { CellMap, eachCellPixel, OUTLINE } from './cell-pixels';
import { flatFog } from './fog-painter';
import { type Palette, pixelOf } from './palette';
import { type Painter, PixelBuffer, type Region } from './region';
import { USUAL_WALL_SHARE, WallLook, wallColours, wallLook, wallThickness } from './wall-look';

/** With fewer CSS pixels per cell than this, walls would form moiré patterns. */
const MIN_WALL_SCALE = 3;
const CORRIDOR_PASSAGES = 2;

/** Paints the ground, walls and fog of any tiling at a few pixels per cell or less, by finding each pixel's cell. */
export class TiledPixelPainter implements Painter<TiledTerrain> {
  private readonly buffer = new PixelBuffer();
  private readonly cells = new CellMap();
  private readonly grounds: Int32Array;
  private readonly walls: readonly number[];
  private readonly colours: Readonly<Record<'fog' | 'stairs' | 'monster' | 'trap', number>>;

  constructor(palette: Palette) {
    this.grounds = Int32Array.from(palette.marks, (colour) => pixelOf(colour));
    this.walls = wallColours(palette);
    this.colours = {
      fog: flatFog(palette),
      stairs: pixelOf(palette.hint),
      monster: pixelOf(palette.monster),
      trap: pixelOf(palette.trap),
    };
  }

  paint(context: CanvasRenderingContext2D, terrain: TiledTerrain, region: Region): void {
    const pixels = this.buffer.take(region);
    if (region.scale < MIN_WALL_SCALE * region.ratio) this.paintShaded(pixels, terrain, region);
    else this.paintWalled(pixels, terrain, region);
    this.buffer.put(context);
  }

  /** Shades each pixel by its cell's number of walls. Smaller cells get less contrast. */
  private paintShaded(pixels: Int32Array, { grid, marks, fog }: TiledTerrain, region: Region): void {
    const { grounds, walls, colours } = this;
    const contrast = 0.04 + (0.06 * region.scale) / region.ratio;
    const shares = Array.from({ length: 8 }, (_, passages) =>
      Math.max(0.05, USUAL_WALL_SHARE + contrast * (CORRIDOR_PASSAGES - passages)),
    );
    // Indexed by mark and number of passages.
    const shades = new Int32Array(8 * grounds.length).map((_, at) =>
      blend(grounds[at >> 3], walls[WallLook.Strong], at >> 3 === Mark.Rock ? 0 : shares[at & 7]),
    );
    this.cells.copyTo(pixels, grid, region);
    for (let at = 0; at < pixels.length; at++) {
      const cell = pixels[at];
      if (cell === 0) continue;
      if (cell === OUTLINE) pixels[at] = walls[WallLook.Border];
      else if (fog?.covers(cell)) pixels[at] = colours.fog;
      else if (grid.isSolid(cell)) pixels[at] = 0;
      else pixels[at] = shades[(marks ? 8 * marks[cell] : 0) + Math.min(7, countDirections(grid.passages(cell)))];
    }
  }

  private paintWalled(pixels: Int32Array, terrain: TiledTerrain, region: Region): void {
    const { grid } = terrain;
    const { scale } = region;
    const { walls } = this;
    const isSquare = hasSquareCells(grid);
    const thickness = isSquare ? wallThickness(scale) : Math.max(1, scale * 0.16);
    // This puts vertical walls of an odd width on whole pixels.
    const shift = isSquare ? (thickness % 2) / 2 : 0;
    const gaps = new Float64Array(grid.degree);
    const sides = (1 << grid.tiling.degree) - 1;
    const reach = thickness / 2 + 0.5;
    let last = 0;
    let ground = 0;
    let closed = 0;
    eachCellPixel(grid, { ...region, left: region.left - shift, top: region.top - shift }, gaps, (pixel, cell) => {
      if (cell !== last) {
        last = cell;
        ground = this.groundOf(terrain, cell);
        closed = ground && sides & (~grid.passages(cell) | railsOf(terrain, cell));
      }
      let colour = ground;
      for (let ways = closed; ways; ways &= ways - 1) {
        const way = firstDirection(ways);
        const cover = reach - gaps[way] * scale;
        if (cover <= -thickness / 2 - shift) continue;
        const isRail = grid.passages(cell) & (1 << way) || grid.fixtureAt(cell) === 'bridge';
        const look = isRail ? WallLook.Strong : wallLook(terrain, cell, way);
        // No cell draws the border's other half, so this one draws its full thickness.
        const share = look === WallLook.Border ? cover + thickness / 2 + shift : cover;
        if (look && share > 0) colour = blend(colour, walls[look], Math.min(1, share));
      }
      pixels[pixel] = colour;
    });
  }

  /** 0 means empty. */
  private groundOf(terrain: TiledTerrain, cell: Cell): number {
    const { grid, fog, marks } = terrain;
    const { colours } = this;
    if (fog?.covers(cell)) return colours.fog;
    if (grid.isSolid(cell)) return 0;
    const hazard = grid.hazardAt(cell) && terrain.visibleHazard?.(cell);
    if (hazard) return hazard === Hazard.Monster ? colours.monster : colours.trap;
    const mark = marks?.[cell] ?? 0;
    return mark !== Mark.Rock && grid.fixedWays(cell) >> grid.tiling.degree ? colours.stairs : this.grounds[mark];
  }
}

/** The set of directions in which the cell's passages go under a bridge. */
function railsOf({ grid, fog }: TiledTerrain, cell: Cell): number {
  let rails = 0;
  for (let ways = grid.fixedWays(cell); ways; ways &= ways - 1) {
    const other = grid.neighbour(cell, firstDirection(ways));
    if (grid.fixtureAt(other) === 'tunnel' && !fog?.covers(other)) rails |= ways & -ways;
  }
  return rails;
}

/** Blends two opaque pixels, two channels at a time. */
function blend(pixel: number, other: number, share: number): number {
  const part = (share * 256) | 0;
  const even = Math.imul(pixel & 0xff00ff, 256 - part) + Math.imul(other & 0xff00ff, part);
  const odd = Math.imul((pixel >>> 8) & 0xff00ff, 256 - part) + Math.imul((other >>> 8) & 0xff00ff, part);
  return ((even >>> 8) & 0xff00ff) | (odd & 0xff00ff00);
}
