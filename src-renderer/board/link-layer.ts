import type { Direction } from '../../src-shared/grid/grid';
import type { Moves, Route } from '../../src-shared/grid/route';
import { DELTA_X, DELTA_Y } from '../../src-shared/grid/square/cardinals';
import type { Point, SquareGrid } from '../../src-shared/grid/square/square-grid';

export const LINK_EAST = 1;
export const LINK_SOUTH = 2;

const STEPS_AT_ONCE = 2 ** 18;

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

  constructor(grid: SquareGrid) {
    for (let block = 1; block === 1 || block < Math.max(grid.width, grid.height); block *= 2) {
      const width = Math.ceil(grid.width / block);
      const height = Math.ceil(grid.height / block);
      this.levels.push({ width, height, block, links: new Uint8Array(width * height) });
    }
  }

  /** A long route is laid a piece at a time, so that input and frames get their turn in between. */
  static async of(grid: SquareGrid, route: Route): Promise<LinkLayer> {
    const layer = new LinkLayer(grid);
    let from = grid.pointOf(route.from);
    for (let step = 0; step < route.steps; step += STEPS_AT_ONCE) {
      if (step > 0) await new Promise((wake) => setTimeout(wake));
      from = layer.lay(from, route.moves.subarray(step, step + STEPS_AT_ONCE));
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

  /** Returns where the moves end. */
  private lay([x, y]: Point, moves: Moves): Point {
    for (let step = 0; step < moves.length; step++) {
      const direction = moves[step];
      this.link(x, y, direction);
      x += DELTA_X[direction];
      y += DELTA_Y[direction];
    }
    return [x, y];
  }
}
