import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { CARDINALS, Cardinal, opposite } from '#shared/grid/square/cardinals';
import { EAST_OPEN, SOLID, SOUTH_OPEN, type SquareGrid } from '#shared/grid/square/square-grid';
import { DisjointSets } from '../carving/disjoint-sets';
import type { Random } from '../random/random';
import type { Block, Blocks } from './blocks';

/** The passages of a cell that a strand runs straight through: north and south, or east and west. */
const STRAIGHT = [0b0101, 0b1010];

/** Says whether two neighbouring cells should be added to a strand, or removed from it. */
type PairTest = (a: Cell, b: Cell) => boolean;

/** Edits a grid whose passages never branch: they form strands, which are open paths or closed loops. */
export class Strands {
  constructor(readonly grid: SquareGrid) {}

  isFree(cell: Cell): boolean {
    return this.grid.cells[cell] !== SOLID && this.grid.passages(cell) === 0;
  }

  laidCells(): Cell[] {
    const { grid } = this;
    const laid: Cell[] = [];
    for (let cell = grid.topLeft; cell <= grid.bottomRight; cell++) if (grid.passages(cell) !== 0) laid.push(cell);
    return laid;
  }

  /** Lays a loop round each block. Joining them along a spanning tree then gives one walk through all their cells. */
  layLoops(blocks: Blocks, chosen: readonly Block[]): void {
    for (const block of chosen) for (const way of CARDINALS) this.grid.open(blocks.corner(block, way), (way + 1) & 3);
  }

  /** Joins the strands of neighbouring blocks in random order, unless `joined` has them in one set already. */
  joinLoops(blocks: Blocks, chosen: readonly Block[], joined: DisjointSets, random: Random): void {
    const isChosen = new Uint8Array(blocks.grid.size);
    const sides: number[] = [];
    for (const block of chosen) {
      isChosen[block] = 1;
      sides.push(4 * block + Cardinal.East, 4 * block + Cardinal.South);
    }
    for (const side of random.shuffled(sides)) {
      const [block, way] = [side >> 2, side & 3];
      const other = blocks.grid.neighbour(block, way);
      if (!isChosen[other]) continue;
      const [cell, along] = [blocks.corner(block, way), (way + 1) & 3];
      const facing = this.grid.neighbour(cell, way);
      if (this.runs(cell, along) && this.runs(facing, along) && joined.unite(block, other)) this.turn(cell, along, way);
    }
  }

  /** Bends the strands at these cells out through pairs of free cells, for as long as `isWanted` allows. */
  grow(cells: readonly Cell[], isWanted: PairTest): void {
    const { grid } = this;
    const pending = [...cells];
    for (let at = 0; at < pending.length; at++) {
      const cell = pending[at];
      for (const way of CARDINALS) {
        const beside = grid.neighbour(cell, way);
        if (!this.isFree(beside)) continue;
        for (const along of [way ^ 1, way ^ 3]) {
          const next = grid.neighbour(beside, along);
          if (!this.runs(cell, along) || !this.isFree(next) || !isWanted(beside, next)) continue;
          this.turn(cell, along, way);
          grid.open(beside, along);
          pending.push(beside, next, cell, grid.neighbour(cell, along));
          break;
        }
      }
    }
  }

  /** The reverse of `grow`: it cuts off hairpin bends, for as long as `isUnwanted` allows. */
  trim(cells: readonly Cell[], isUnwanted: PairTest): void {
    const { grid } = this;
    const pending = [...cells];
    for (let at = 0; at < pending.length; at++) {
      const cell = pending[at];
      for (const along of CARDINALS) {
        const [way, next] = [(along + 1) & 3, grid.neighbour(cell, along)];
        if (!this.runs(cell, along) || !this.runs(cell, way) || !this.runs(next, way)) continue;
        if (!isUnwanted(cell, next)) continue;
        for (const freed of [cell, next]) this.clear(freed);
        grid.open(grid.neighbour(cell, way), along);
        pending.push(grid.neighbour(cell, way), grid.neighbour(next, way));
        const [before, after] = [opposite(along), along];
        pending.push(
          grid.neighbour(grid.neighbour(cell, way), before),
          grid.neighbour(grid.neighbour(next, way), after),
        );
      }
    }
  }

  /** Moves each corner of a strand to the opposite corner of its square, if that cell is free and `isBetter`. */
  moveCorners(cells: readonly Cell[], isBetter: (to: Cell, from: Cell) => boolean): void {
    const { grid } = this;
    for (const cell of cells) {
      const way = CARDINALS.find((first) => this.runs(cell, first) && this.runs(cell, (first + 1) & 3));
      if (way === undefined) continue;
      const across = grid.neighbour(grid.neighbour(cell, way), (way + 1) & 3);
      if (!this.isFree(across) || !isBetter(across, cell)) continue;
      this.clear(cell);
      for (const back of [way + 2, way + 3]) grid.open(across, back & 3);
    }
  }

  /**
   * Lays the strands through these cells anew, which removes the pattern that the blocks left. Wherever two run side by
   * side through a square of four cells, the square may be turned. That can split off loops, so squares between different
   * strands are then turned until none is left. A round uses every other square, like one colour of a chessboard, so
   * that they share no side and each can always be turned back. `prefersBends` gives more winding strands.
   */
  reweave(cells: readonly Cell[], rounds: number, random: Random, prefersBends = false): void {
    const { grid } = this;
    const { stride } = grid;
    const isGiven = new Uint8Array(grid.size);
    for (const cell of cells) isGiven[cell] = 1;
    const colours: Cell[][] = [[], []];
    for (const cell of cells) if (isGiven[cell + stride + 1]) colours[(grid.xOf(cell) + grid.yOf(cell)) & 1].push(cell);
    for (let round = 0; round < rounds; round++) {
      const squares = colours[round & 1].filter((cell) => this.canTurn(cell));
      for (const cell of squares) {
        // Turning a square straightens each of its cells that was a bend, and bends the others.
        const bends = prefersBends ? this.bendsIn([cell, cell + 1, cell + stride, cell + stride + 1]) : 2;
        if (bends === 2 ? random.bits() < 0 : bends < 2) this.turnSquare(cell);
      }
      const joined = new DisjointSets(grid.size);
      for (const cell of cells) {
        if (grid.cells[cell] & EAST_OPEN) joined.unite(cell, cell + 1);
        if (grid.cells[cell] & SOUTH_OPEN) joined.unite(cell, cell + stride);
      }
      for (const cell of random.shuffled(squares)) if (joined.unite(cell, cell + stride + 1)) this.turnSquare(cell);
    }
  }

  /** At how many of these cells a strand changes its direction. */
  bendsIn(cells: readonly Cell[]): number {
    return cells.reduce((count, cell) => count + Number(!STRAIGHT.includes(this.grid.passages(cell))), 0);
  }

  clear(cell: Cell): void {
    for (const way of CARDINALS) this.grid.setSide(cell, way, Side.Strong);
  }

  /** The cells of an open path, from one of its ends. */
  pathFrom(end: Cell): Cell[] {
    const { grid } = this;
    const path = [end];
    for (let cell = end, ways = grid.passages(end); ways !== 0; ) {
      const way = 31 - Math.clz32(ways);
      cell = grid.neighbour(cell, way);
      ways = grid.passages(cell) & ~(1 << opposite(way));
      path.push(cell);
    }
    return path;
  }

  private runs(cell: Cell, way: Direction): boolean {
    return this.grid.cells[cell] !== SOLID && (this.grid.passages(cell) & (1 << way)) !== 0;
  }

  /** Whether the square with this cell at its top left has two opposite sides open, and the other two closed. */
  private canTurn(cell: Cell): boolean {
    const { cells, stride } = this.grid;
    const farSides = (cells[cell + stride] & EAST_OPEN) | (cells[cell + 1] & SOUTH_OPEN);
    return cells[cell] === farSides && (farSides === EAST_OPEN || farSides === SOUTH_OPEN);
  }

  private turnSquare(cell: Cell): void {
    const { cells, stride } = this.grid;
    cells[cell] ^= EAST_OPEN | SOUTH_OPEN;
    cells[cell + stride] ^= EAST_OPEN;
    cells[cell + 1] ^= SOUTH_OPEN;
  }

  /** In a square of four cells, closes the two sides that run `along`, and opens the two that run in direction `way`. */
  private turn(cell: Cell, along: Direction, way: Direction): void {
    const { grid } = this;
    grid.setSide(cell, along, Side.Strong);
    grid.setSide(grid.neighbour(cell, way), along, Side.Strong);
    grid.open(cell, way);
    grid.open(grid.neighbour(cell, along), way);
  }
}
