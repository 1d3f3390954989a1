import { Hazard } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { SquareTerrain } from '../scene/scene';
import { type Palette, pixelOf } from './palette';
import type { Painter, Region } from './region';
import { PixelBuffer } from './region';
import { WallLook, wallColours, wallLook, wallThickness } from './wall-look';

/**
 * Floor and walls at a few whole pixels a cell. Too many cells show for paths, so it writes pixels:
 * each row of cells is two lines of them, one through the floors and one through the south walls.
 */
export class PixelPainter implements Painter<SquareTerrain> {
  private readonly buffer = new PixelBuffer();
  private readonly floors: readonly number[];
  /** By `WallLook`; 0 lets the floor show. */
  private readonly walls: readonly number[];
  private readonly hazards: Readonly<Record<Hazard, number>>;

  constructor(palette: Palette) {
    this.floors = palette.marks.map((colour) => pixelOf(colour));
    this.walls = wallColours(palette);
    this.hazards = {
      [Hazard.None]: 0,
      [Hazard.Monster]: pixelOf(palette.monster),
      [Hazard.Trap]: pixelOf(palette.trap),
    };
  }

  paint(context: CanvasRenderingContext2D, terrain: SquareTerrain, region: Region): void {
    const { width, height, scale } = region;
    const pixels = this.buffer.take(region);
    const thickness = wallThickness(scale);
    // Walls are the last pixels of a cell; the shift centres them on the cell's edge.
    const shift = thickness >> 1;
    const firstColumn = Math.floor((region.left - shift) / scale);
    const skip = region.left - shift - firstColumn * scale;
    const floorLine = new Int32Array(width + 2 * scale);
    const wallLine = new Int32Array(width + 2 * scale);
    let prepared = Number.NaN;
    for (let line = 0; line < height; line++) {
      const offset = region.top + line - shift;
      const y = Math.floor(offset / scale);
      if (y < -1 || y >= terrain.grid.height) continue;
      if (y !== prepared) this.prepareRow(terrain, firstColumn, y, scale, floorLine, wallLine);
      prepared = y;
      const source = offset - y * scale < scale - thickness ? floorLine : wallLine;
      pixels.set(source.subarray(skip, skip + width), line * width);
    }
    this.buffer.put(context);
  }

  private prepareRow(
    terrain: SquareTerrain,
    firstColumn: number,
    y: number,
    scale: number,
    floorLine: Int32Array,
    wallLine: Int32Array,
  ): void {
    const { grid, marks } = terrain;
    const { walls } = this;
    const block = terrain.showsBlocks ? walls[WallLook.Strong] : 0;
    const inner = scale - wallThickness(scale);
    const lastColumn = Math.min(firstColumn + Math.floor(floorLine.length / scale) - 1, grid.width - 1);
    for (let x = Math.max(firstColumn, -1); x <= lastColumn; x++) {
      const cell = grid.cellAt(x, y);
      const floor = grid.isSolid(cell) ? (grid.contains(x, y) ? block : 0) : this.floors[marks?.[cell] ?? 0];
      const hazard = grid.hazardAt(cell) ? this.hazards[terrain.visibleHazard?.(cell) ?? Hazard.None] : 0;
      const east = wallLook(terrain, cell, Cardinal.East);
      const south = wallLook(terrain, cell, Cardinal.South);
      const across = cell + grid.stride + 1;
      const post = Math.max(
        east,
        south,
        wallLook(terrain, across, Cardinal.West),
        wallLook(terrain, across, Cardinal.North),
      );
      const start = (x - firstColumn) * scale;
      for (let at = 0; at < scale; at++) {
        floorLine[start + at] = (at < inner ? hazard : walls[east]) || floor;
        wallLine[start + at] = walls[at < inner ? south : post] || floor;
      }
    }
  }
}
