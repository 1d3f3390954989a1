import { Direction } from '../../../src-shared/maze/direction';
import { type Cell, EAST_OPEN, type Grid, SOLID, SOUTH_OPEN } from '../../../src-shared/maze/grid';
import type { Maze } from '../../../src-shared/maze/maze';
import { Edge, Filling } from './glyphs';

const { North, East, South, West } = Direction;
/* Opposite orders, so that a maze is entered at the top and left at the bottom wherever it can be. */
const ENTRANCE_SIDES: readonly Direction[] = [North, West, South, East];
const EXIT_SIDES: readonly Direction[] = [South, East, North, West];

/** A maze as it is drawn: all walls alike, and its ends as gaps in the border or else as marks. */
export class Outline {
  private readonly grid: Grid;
  /* Gaps by the cell that owns the side, which at the top and on the left belongs to the frame. */
  private readonly eastGaps = new Set<Cell>();
  private readonly southGaps = new Set<Cell>();
  /** By row, then by column. */
  private readonly marks = new Map<number, Map<number, number>>();

  constructor(maze: Maze) {
    this.grid = maze.grid;
    this.addEnd(maze.start, ENTRANCE_SIDES, Filling.Start);
    for (const exit of maze.exits) this.addEnd(exit, EXIT_SIDES, Filling.Exit);
  }

  /** The `Edge` to the west of each cell of a row, and last the one on the east border. */
  verticalEdges(y: number, edges: Uint8Array): void {
    const { cells, width } = this.grid;
    const first = this.grid.cellAt(-1, y);
    for (let x = 1; x < width; x++) edges[x] = edgeBetween(cells[first + x], cells[first + x + 1], EAST_OPEN);
    for (const x of [0, width]) edges[x] = this.eastGaps.has(first + x) ? Edge.Open : Edge.Wall;
  }

  /** The `Edge` to the north of each cell of a row. Below the last row lies the south border. */
  horizontalEdges(y: number, edges: Uint8Array): void {
    const { cells, width, height, stride } = this.grid;
    const first = this.grid.cellAt(0, y - 1);
    if (y === 0 || y === height) {
      for (let x = 0; x < width; x++) edges[x] = this.southGaps.has(first + x) ? Edge.Open : Edge.Wall;
    } else {
      for (let x = 0; x < width; x++) edges[x] = edgeBetween(cells[first + x], cells[first + x + stride], SOUTH_OPEN);
    }
  }

  /** The `Filling` of each cell of a row. */
  fillings(y: number, fillings: Uint8Array): void {
    const { cells, width } = this.grid;
    const first = this.grid.cellAt(0, y);
    for (let x = 0; x < width; x++) fillings[x] = cells[first + x] & SOLID ? Filling.Rock : Filling.Floor;
    for (const [x, mark] of this.marks.get(y) ?? []) fillings[x] = mark;
  }

  private addEnd(cell: Cell, sides: readonly Direction[], mark: number): void {
    const { grid } = this;
    const outward = sides.filter((side) => !grid.contains(...grid.pointOf(grid.neighbour(cell, side))));
    if (outward.length === 0) {
      const [x, y] = grid.pointOf(cell);
      const row = this.marks.get(y) ?? new Map<number, number>();
      this.marks.set(y, row.set(x, (row.get(x) ?? 0) | mark));
      return;
    }
    // A corner that is both start and exit has room for two gaps.
    const closed = outward.find((side) => !this.gapsFacing(side).has(grid.ownerOf(cell, side)));
    if (closed !== undefined) this.gapsFacing(closed).add(grid.ownerOf(cell, closed));
  }

  private gapsFacing(side: Direction): Set<Cell> {
    return side === East || side === West ? this.eastGaps : this.southGaps;
  }
}

/** Without branches, which a maze's random walls would make the processor mispredict half the time. */
function edgeBetween(owner: number, neighbour: number, openBit: number): number {
  return Number((owner & openBit) === 0) + Number((owner & neighbour & SOLID) !== 0);
}
