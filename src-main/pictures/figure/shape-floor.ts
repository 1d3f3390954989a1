import { countFloor, walkableCells } from '#main/engine/carving/floor';
import { IslandJoiner } from '#main/engine/making/mask';
import type { Polyline } from '#shared/drawing/paths';
import type { Dimensions } from '#shared/grid/area';
import type { Spot } from '#shared/grid/geometry';
import type { Cell, Direction } from '#shared/grid/grid';
import { CARDINALS, Cardinal, DELTA_X, DELTA_Y } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { UserError } from '#shared/text/user-error';
import { Mask } from '../recognition/pixels/mask';
import { contoursOf, fillArea, movedArea, SMOOTHING_PASSES } from './contours';

/** The shape is worked on as pixels: about `side` along its longer side, and at least `perCell` to a cell. */
const PIXELS = { side: 900, perCell: 4 } as const;
/** In cells: how far the edge stays from the middle of a corridor, and of a corridor that joins two parts. */
const CLEARANCE = { usual: 0.27, bridge: 0.45 } as const;
/** A separate part with fewer cells, or a smaller share of the largest part's, is left empty. */
const SMALLEST_PART = { cells: 4, share: 0.03 } as const;
/** A maze needs this many cells, which must cover this share of the area. */
const LEAST = { cells: 8, cover: 0.3 } as const;
const FORWARDS = [Cardinal.East, Cardinal.South] as const;

/** Lays square cells into an area, so that they are all connected and the area's edge never cuts a corridor. */
export class ShapeFloor {
  /** All walls are closed. */
  readonly grid: SquareGrid;
  /** Those that are floor. */
  readonly cells: readonly Cell[];
  private readonly perCell: number;
  private readonly inside: Mask;

  /** The areas are in cells. `obstacles` are cut out of `area`. */
  constructor({ width, height }: Dimensions, area: readonly Polyline[], obstacles: readonly (readonly Polyline[])[]) {
    this.perCell = Math.max(PIXELS.perCell, Math.ceil(PIXELS.side / Math.max(width, height)));
    this.inside = new Mask(width * this.perCell, height * this.perCell);
    this.paint(area, 1);
    for (const obstacle of obstacles) for (const contour of obstacle) this.paint([contour], 0);
    const grid = SquareGrid.walled(width, height);
    this.grid = grid;
    const cells = walkableCells(grid);
    for (const cell of cells) if (!this.isClear(cell, 0, 0)) grid.makeSolid(cell);
    for (const cell of cells) this.keepFromNotches(cell);
    this.dropSmallParts(cells);
    const needed = Math.max(LEAST.cells, (LEAST.cover * this.inside.count) / this.perCell ** 2);
    if (countFloor(grid) < needed) throw new UserError('picture.tooThin', { width, height });
    const before = grid.clone();
    new IslandJoiner(grid).join();
    this.cells = cells.filter((cell) => !grid.isSolid(cell));
    for (const cell of this.cells) if (before.isSolid(cell)) this.widenForBridge(cell);
  }

  /** The area's edge in cells, with the obstacles and the corridors that join its parts. */
  outline(): Polyline[] {
    // Where a cell has few pixels, full smoothing would pull the edge into the corridors.
    const passes = Math.min(SMOOTHING_PASSES, this.perCell ** 2 / 16);
    return movedArea(contoursOf(this.inside, undefined, passes), ({ x, y }) => ({
      x: x / this.perCell,
      y: y / this.perCell,
    }));
  }

  /** Whether the edge lies just beyond that side and squarely across it, with nothing further out, as a door needs. */
  suitsDoor(cell: Cell, side: Direction): boolean {
    const { x, y } = this.grid.geometry.centre(cell);
    const [aheadX, aheadY] = [DELTA_X[side], DELTA_Y[side]];
    const depths = [-0.35, 0.35].map((aside) => {
      let depth = [y, this.grid.width - x, this.grid.height - y, x][side];
      while (depth > 0 && !this.has({ x: x + depth * aheadX + aside * aheadY, y: y + depth * aheadY + aside * aheadX }))
        depth -= 1 / this.perCell;
      return depth;
    });
    return Math.abs(depths[0] - depths[1]) < 0.55 && Math.min(...depths) > 0.1 && Math.max(...depths) < 1.4;
  }

  private paint(area: readonly Polyline[], value: number): void {
    const inPixels = movedArea(area, ({ x, y }) => ({ x: x * this.perCell, y: y * this.perCell }));
    fillArea(this.inside.bits, this.inside.width, inPixels, value);
  }

  private has({ x, y }: Spot): boolean {
    return this.inside.has(Math.floor(x * this.perCell), Math.floor(y * this.perCell));
  }

  /** Whether the area holds a corridor from the cell's middle to that of the cell at that offset. */
  private isClear(cell: Cell, toX: number, toY: number): boolean {
    let isClear = true;
    this.visitCorridor(cell, toX, toY, CLEARANCE.usual, (from, to) => {
      for (let at = from; at < to && isClear; at++) isClear = this.inside.bits[at] === 1;
    });
    return isClear;
  }

  /** Visits the rows of pixels in a corridor with round ends. The offset is rightwards or downwards. */
  private visitCorridor(
    cell: Cell,
    toX: number,
    toY: number,
    radius: number,
    visit: (from: number, to: number) => void,
  ): void {
    const { grid, perCell, inside } = this;
    const x = grid.xOf(cell) + 0.5;
    const y = grid.yOf(cell) + 0.5;
    for (let row = Math.round((y - radius) * perCell); row < Math.round((y + toY + radius) * perCell); row++) {
      const beyond = Math.max(0, Math.abs((row + 0.5) / perCell - y - toY / 2) - toY / 2);
      const half = Math.sqrt(Math.max(0, radius ** 2 - beyond ** 2));
      const start = row * inside.width;
      visit(start + Math.round((x - half) * perCell), start + Math.round((x + toX + half) * perCell));
    }
  }

  /** A generator may join any two neighbours, so of two with a notch between them only one can stay. */
  private keepFromNotches(cell: Cell): void {
    const { grid } = this;
    for (const way of FORWARDS) {
      const next = grid.neighbour(cell, way);
      if (grid.isSolid(cell) || grid.isSolid(next) || this.isClear(cell, DELTA_X[way], DELTA_Y[way])) continue;
      grid.makeSolid(this.waysFrom(next).length < this.waysFrom(cell).length ? next : cell);
    }
  }

  private waysFrom(cell: Cell): Direction[] {
    return CARDINALS.filter((way) => !this.grid.isSolid(this.grid.neighbour(cell, way)));
  }

  private dropSmallParts(cells: readonly Cell[]): void {
    const { grid } = this;
    const floor = Mask.of({ width: grid.stride, height: grid.height + 2 }, (cell) => !grid.isSolid(cell));
    const { labels, patches } = floor.patches('sides');
    const largest = patches.reduce((most, { area }) => Math.max(most, area), 0);
    const least = Math.max(SMALLEST_PART.cells, SMALLEST_PART.share * largest);
    for (const cell of cells) if (labels[cell] && patches[labels[cell] - 1].area < least) grid.makeSolid(cell);
  }

  private widenForBridge(cell: Cell): void {
    for (const way of this.waysFrom(cell)) {
      const first = Math.min(cell, this.grid.neighbour(cell, way));
      this.visitCorridor(first, Math.abs(DELTA_X[way]), Math.abs(DELTA_Y[way]), CLEARANCE.bridge, (from, to) =>
        this.inside.bits.fill(1, from, to),
      );
    }
  }
}
