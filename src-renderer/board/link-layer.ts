import { DELTA_X, DELTA_Y, type Direction } from '../../src-shared/maze/direction';
import type { Grid } from '../../src-shared/maze/grid';
import type { Route } from '../../src-shared/maze/route';

export const LINK_EAST = 1;
export const LINK_SOUTH = 2;

export interface LinkLevel {
  readonly width: number;
  readonly height: number;
  /** A block's side, in cells. */
  readonly block: number;
  /** Per block: whether a line joins it to the block east, and to the block south. */
  readonly links: Uint8Array;
}

/**
 * A trail or route, stored by place instead of in order, at every power-of-two coarseness. Drawing
 * it then costs what the window shows, however many steps it has.
 */
export class LinkLayer {
  private readonly levels: LinkLevel[] = [];

  constructor(grid: Grid) {
    for (let block = 1; block === 1 || block < Math.max(grid.width, grid.height); block *= 2) {
      const width = Math.ceil(grid.width / block);
      const height = Math.ceil(grid.height / block);
      this.levels.push({ width, height, block, links: new Uint8Array(width * height) });
    }
  }

  static of(grid: Grid, route: Route): LinkLayer {
    const layer = new LinkLayer(grid);
    let [x, y] = grid.pointOf(route.from);
    for (let step = 0; step < route.steps; step++) {
      const direction = route.directionAt(step);
      layer.link(x, y, direction);
      x += DELTA_X[direction];
      y += DELTA_Y[direction];
    }
    return layer;
  }

  /** Joins a cell to its neighbour. */
  link(fromX: number, fromY: number, direction: Direction): void {
    const x = fromX + Math.min(0, DELTA_X[direction]);
    const y = fromY + Math.min(0, DELTA_Y[direction]);
    const horizontal = DELTA_X[direction] !== 0;
    const crossing = (horizontal ? x : y) + 1;
    // A link shows at a coarser level only where it crosses from one block into the next.
    for (let depth = 0; depth < this.levels.length && (crossing & ((1 << depth) - 1)) === 0; depth++) {
      const { links, width } = this.levels[depth];
      links[(y >> depth) * width + (x >> depth)] |= horizontal ? LINK_EAST : LINK_SOUTH;
    }
  }

  /** The finest level whose blocks are at least that many cells a side. */
  levelFor(cells: number): LinkLevel {
    return this.levels.find((level) => level.block >= cells) ?? this.levels[this.levels.length - 1];
  }
}
