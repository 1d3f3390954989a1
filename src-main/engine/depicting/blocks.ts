import type { Cell, Direction } from '#shared/grid/grid';
import { CARDINALS } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { DisjointSets } from '../carving/disjoint-sets';
import { IslandJoiner } from '../making/mask';

/** A part of a figure that has less than this share of its blocks would be lost beside the link that leads to it. */
const SPECK = 0.004;

/** A cell of the grid of blocks. */
export type Block = Cell;

/** Divides a grid into blocks of 2 x 2 cells. A row or column may be left over at each side. */
export class Blocks {
  /** One cell for each block. Only its coordinates are used. */
  readonly grid: SquareGrid;
  readonly all: Block[] = [];
  /** From a block's first cell to each of its cells, clockwise from the top left. */
  private readonly offsets: readonly number[];

  /** `left` and `top` are 0 or 1: where the first block begins. */
  constructor(
    private readonly cells: SquareGrid,
    private readonly left: number,
    private readonly top: number,
  ) {
    this.grid = SquareGrid.walled((cells.width - left) >> 1, (cells.height - top) >> 1);
    for (let block = 0; block < this.grid.size; block++) if (!this.grid.isSolid(block)) this.all.push(block);
    this.offsets = [0, 1, cells.stride + 1, cells.stride];
  }

  /** Corners count clockwise from the top left, so the side in direction `way` runs from corner `way` to the next. */
  corner(block: Block, corner: number): Cell {
    const { grid, cells, left, top } = this;
    return cells.cellAt(left + 2 * grid.xOf(block), top + 2 * grid.yOf(block)) + this.offsets[corner & 3];
  }

  /** The blocks that a figure covers, with links between its parts, as the floor of a grid. Undefined if there are none. */
  covering(cover: Float32Array): SquareGrid | undefined {
    const taken = this.grid.clone();
    const sideOf = (block: Block, way: Direction): number =>
      cover[this.corner(block, way)] + cover[this.corner(block, way + 1)];
    const covers = new Float32Array(taken.size);
    for (const block of this.all) {
      covers[block] = (sideOf(block, 0) + sideOf(block, 2)) / 4;
      if (covers[block] < 0.7) taken.makeSolid(block);
    }
    // The figure's half of a block can be reached from a block beside it. A thin stroke has none, so it needs its own.
    for (const block of this.all) {
      if (covers[block] < 0.4 || !taken.isSolid(block)) continue;
      const fullest = CARDINALS.reduce((best, way) => (sideOf(block, way) > sideOf(block, best) ? way : best));
      if (taken.isSolid(taken.neighbour(block, fullest))) taken.makeFloor(block);
    }
    const floor = this.all.filter((block) => !taken.isSolid(block));
    if (floor.length === 0) return undefined;
    removeSpecks(taken, floor);
    new IslandJoiner(taken).join();
    return taken;
  }
}

function removeSpecks(taken: SquareGrid, floor: readonly Block[]): void {
  const parts = new DisjointSets(taken.size);
  for (const block of floor) {
    for (const next of [block + 1, block + taken.stride]) if (!taken.isSolid(next)) parts.unite(block, next);
  }
  const sizeAt = (block: Block): number => parts.sizeOf(parts.rootOf(block));
  const largest = floor.reduce((most, block) => Math.max(most, sizeAt(block)), 0);
  for (const block of floor) if (sizeAt(block) < SPECK * largest) taken.makeSolid(block);
}
