import { Hazard } from '#shared/grid/grid';
import { Cardinal } from '#shared/grid/square/cardinals';
import type { SquareTerrain } from '../scene/scene';
import { type Palette, pixelOf } from './palette';
import { type Painter, PixelBuffer, type Region } from './region';
import { WallLook, wallColours, wallLook, wallThickness } from './wall-look';

/**
 * Paints a square maze at a few whole pixels per cell, where canvas paths would be too slow. Each row of cells is made
 * of copies of two pixel lines: one through the cells and one through their south walls.
 */
export class PixelPainter implements Painter<SquareTerrain> {
  private readonly buffer = new PixelBuffer();
  private readonly grounds: readonly number[];
  private readonly walls: readonly number[];
  private readonly hazards: Readonly<Record<Hazard, number>>;

  constructor(palette: Palette) {
    this.grounds = palette.marks.map((colour) => pixelOf(colour));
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
    // Walls are a cell's last pixels, so shift everything to centre them on the cell's edge.
    const shift = thickness >> 1;
    const firstColumn = Math.floor((region.left - shift) / scale);
    const skip = region.left - shift - firstColumn * scale;
    const cellLine = new Int32Array(width + 2 * scale);
    const wallLine = new Int32Array(width + 2 * scale);
    let prepared = Number.NaN;
    for (let line = 0; line < height; line++) {
      const offset = region.top + line - shift;
      const y = Math.floor(offset / scale);
      if (y < -1 || y >= terrain.grid.height) continue;
      if (y !== prepared) this.prepareRow(terrain, firstColumn, y, scale, cellLine, wallLine);
      prepared = y;
      const source = offset - y * scale < scale - thickness ? cellLine : wallLine;
      pixels.set(source.subarray(skip, skip + width), line * width);
    }
    this.buffer.put(context);
  }

  private prepareRow(
    terrain: SquareTerrain,
    firstColumn: number,
    y: number,
    scale: number,
    cellLine: Int32Array,
    wallLine: Int32Array,
  ): void {
    const { grid, marks } = terrain;
    const { walls } = this;
    const block = terrain.showsBlocks ? walls[WallLook.Strong] : 0;
    const inner = scale - wallThickness(scale);
    const lastColumn = Math.min(firstColumn + Math.floor(cellLine.length / scale) - 1, grid.width - 1);
    for (let x = Math.max(firstColumn, -1); x <= lastColumn; x++) {
      const cell = grid.cellAt(x, y);
      const ground = grid.isSolid(cell) ? (grid.contains(x, y) ? block : 0) : this.grounds[marks?.[cell] ?? 0];
      const hazard = grid.hazardAt(cell) ? this.hazards[terrain.visibleHazard?.(cell) ?? Hazard.None] : 0;
      const east = wallLook(terrain, cell, Cardinal.East);
      const south = wallLook(terrain, cell, Cardinal.South);
      const diagonal = cell + grid.stride + 1;
      const corner = Math.max(
        east,
        south,
        wallLook(terrain, diagonal, Cardinal.West),
        wallLook(terrain, diagonal, Cardinal.North),
      );
      const start = (x - firstColumn) * scale;
      for (let at = 0; at < scale; at++) {
        cellLine[start + at] = (at < inner ? hazard : walls[east]) || ground;
        wallLine[start + at] = walls[at < inner ? south : corner] || ground;
      }
    }
  }
}
