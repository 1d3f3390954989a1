import type { Cell, Direction } from '#shared/grid/grid';
import { CARDINALS, DELTA_X, DELTA_Y, opposite } from '#shared/grid/square/cardinals';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import { DisjointSets } from '../carving/disjoint-sets';
import type { Random } from '../random/random';
import type { Block, Blocks } from './blocks';
import { Strands } from './strands';

/** A cell belongs to the figure if that covers at least this much of it. */
export const HALF = 0.5;
const ROUNDS = { joining: 4, fitting: 3, rough: 12 } as const;
/** Rough fitting is slow and gains about 0.07, so it is done only for an overlap between these. */
const WORTH_REFITTING = { from: 0.62, to: 0.92 } as const;
/** In percent: how often rough fitting makes a change that gains nothing. */
const ROUGHNESS = 35;

/** A figure on a grid. */
export interface CoveredBlocks {
  readonly blocks: Blocks;
  /** The figure's blocks are its floor, which is all in one piece. */
  readonly taken: SquareGrid;
  /** For each cell, how much of it the figure covers. */
  readonly cover: Float32Array;
  /** The number of cells that belong to the figure. */
  readonly area: number;
}

/** Where a route begins and ends. */
export interface RouteEnds {
  /** The direction from the start to the exit. */
  readonly heading: Direction;
  /** Whether the ends lie on the maze's border, and not on the figure's. */
  readonly isAtBorder: boolean;
}

/**
 * Lays one path that fills a figure. A spine of blocks leads from the start to the exit, and the path zigzags through
 * it. The other blocks are joined to it along a random spanning tree. Then its edge is fitted, two cells at a time.
 */
export class FigureRoute {
  /** From the start to the exit. */
  readonly cells: readonly Cell[];
  /** The number of cells in the figure's blocks that the route could not be joined to. */
  readonly missed: number;
  /** The cells that the route and the figure share, divided by the cells that either has. */
  readonly overlap: number;
  private readonly strands: Strands;

  /** `grid` has all its walls, and gets the route's passages. */
  constructor(
    readonly grid: SquareGrid,
    readonly figure: CoveredBlocks,
    ends: RouteEnds,
    private readonly random: Random,
  ) {
    const { blocks, taken } = figure;
    const strands = new Strands(grid);
    this.strands = strands;
    const floor = blocks.all.filter((block) => !taken.isSolid(block));
    const spine = this.spineThrough(floor, ends);
    const start = this.zigzag(spine, ends);
    const joined = new DisjointSets(taken.size);
    for (const block of spine) joined.unite(spine[0], block);
    const isJoined = (block: Block): boolean => joined.rootOf(block) === joined.rootOf(spine[0]);
    strands.layLoops(
      blocks,
      floor.filter((block) => !isJoined(block)),
    );
    strands.joinLoops(blocks, floor, joined, random);
    // A block beside the open side of a zigzag cannot be joined as it lies. Reweaving gives it other chances.
    const laid = strands.laidCells();
    strands.reweave(laid, ROUNDS.joining, random);
    const reached = new Set(strands.pathFrom(start));
    const missed = laid.filter((cell) => !reached.has(cell));
    for (const cell of missed) strands.clear(cell);
    this.missed = missed.length;
    for (let round = 0; round < ROUNDS.fitting; round++) this.fit(start, false);
    const first = this.overlapOf(strands.pathFrom(start));
    if (first > WORTH_REFITTING.from && first < WORTH_REFITTING.to) {
      for (let round = 0; round < ROUNDS.rough + ROUNDS.fitting; round++) this.fit(start, round < ROUNDS.rough);
    }
    this.cells = strands.pathFrom(start);
    this.overlap = this.overlapOf(this.cells);
  }

  private overlapOf(cells: readonly Cell[]): number {
    const { cover, area } = this.figure;
    const shared = cells.reduce((count, cell) => count + Number(cover[cell] >= HALF), 0);
    return shared / (area + cells.length - shared);
  }

  /**
   * Brings the route's edge closer to the figure's. While `isRough`, it also makes changes at random that gain nothing.
   * Those and the reweaving make new bends, from which the next call can go on.
   */
  private fit(start: Cell, isRough: boolean): void {
    const { strands, random } = this;
    const { cover } = this.figure;
    // How much of a cell is covered only settles ties.
    const gainOf = (cell: Cell): number => (cover[cell] >= HALF ? 1 : -1) + 0.1 * (cover[cell] - HALF);
    const isWorth = (gain: number): boolean => (isRough && Math.abs(gain) < 1 ? random.chance(ROUGHNESS) : gain > 0);
    strands.moveCorners(strands.pathFrom(start), (to, from) => isWorth(gainOf(to) - gainOf(from)));
    strands.grow(strands.pathFrom(start), (a, b) => isWorth(gainOf(a) + gainOf(b)));
    strands.reweave(strands.pathFrom(start), 2, random);
    strands.trim(strands.pathFrom(start), (a, b) => isWorth(-gainOf(a) - gainOf(b)));
  }

  private spineThrough(floor: readonly Block[], { heading, isAtBorder }: RouteEnds): Block[] {
    const { grid } = this.figure.blocks;
    const progress = (block: Block): number => DELTA_X[heading] * grid.xOf(block) + DELTA_Y[heading] * grid.yOf(block);
    const shuffled = this.random.shuffled(floor);
    const first = shuffled.reduce((best, block) => (progress(block) < progress(best) ? block : best));
    const last = shuffled.reduce((best, block) => (progress(block) > progress(best) ? block : best));
    const inner = this.blocksBetween(first, last);
    if (!isAtBorder) return inner;
    const toBorder = (from: Block, way: Direction): Block[] => {
      const line: Block[] = [];
      for (let at = grid.neighbour(from, way); !grid.isSolid(at); at = grid.neighbour(at, way)) line.push(at);
      return line;
    };
    return [...toBorder(first, opposite(heading)).reverse(), ...inner, ...toBorder(last, heading)];
  }

  /** Spreads in random order, so that the spine does not run straight and show as a band. */
  private blocksBetween(first: Block, last: Block): Block[] {
    const { taken } = this.figure;
    const nearer = new Int32Array(taken.size);
    nearer[last] = last;
    for (const front = [last]; !nearer[first]; ) {
      const at = this.random.below(front.length);
      const block = front[at];
      front[at] = front[front.length - 1];
      front.pop();
      for (const way of CARDINALS) {
        const next = taken.neighbour(block, way);
        if (taken.isSolid(next) || nearer[next]) continue;
        nearer[next] = block;
        front.push(next);
      }
    }
    const path = [first];
    for (let block = first; block !== last; block = nearer[block]) path.push(nearer[block]);
    return path;
  }

  /** Passes through all four cells of each block, and leaves it on the side of the next. Returns the start. */
  private zigzag(spine: readonly Block[], { heading, isAtBorder }: RouteEnds): Cell {
    const { grid } = this;
    const { blocks } = this.figure;
    const back = opposite(heading);
    let corner = back + this.random.below(2);
    const start = blocks.corner(spine[0], corner);
    let exit = start;
    for (const [at, block] of spine.entries()) {
      const isLast = at === spine.length - 1;
      const way = isLast ? heading : blocks.grid.offsets.indexOf(spine[at + 1] - block);
      // Three steps clockwise end one corner before this one, and three steps anticlockwise one corner after it.
      const isClockwise = ((corner + 3 - way) & 3) < 2;
      for (let step = 0; step < 3; step++) {
        grid.open(blocks.corner(block, corner), (corner + (isClockwise ? 1 : 2)) & 3);
        corner += isClockwise ? 1 : 3;
      }
      exit = blocks.corner(block, corner);
      if (isLast) break;
      grid.open(exit, way);
      corner = (corner & 3) === way ? way + 3 : way + 2;
    }
    if (!isAtBorder) return start;
    this.stepToBorder(exit, heading);
    return this.stepToBorder(start, back);
  }

  /** Crosses the row or column that lies outside the blocks, if there is one. Returns the new end. */
  private stepToBorder(end: Cell, way: Direction): Cell {
    const next = this.grid.neighbour(end, way);
    if (!this.strands.isFree(next)) return end;
    this.grid.open(end, way);
    return next;
  }
}
