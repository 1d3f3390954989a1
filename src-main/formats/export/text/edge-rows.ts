import type { Cell, Direction } from '../../../../src-shared/grid/grid';
import type { Route } from '../../../../src-shared/grid/route';
import { Cardinal } from '../../../../src-shared/grid/square/cardinals';
import {
  EAST_OPEN,
  openBitOf,
  SOLID,
  SOUTH_OPEN,
  type SquareGrid,
} from '../../../../src-shared/grid/square/square-grid';
import type { SquareMaze } from '../../../../src-shared/maze/maze';
import { Gaps } from '../../drawing';
import { Edge, Filling } from './glyphs';

const { North, East, South, West } = Cardinal;

/** In a trail's bytes, beside the bits of the sides that it crosses. */
const ON_TRAIL = 4;

export interface EdgeRowsOptions {
  readonly solution?: Route;
  /** Leaves the border without gaps. */
  readonly closed?: boolean;
}

/** A maze as it is drawn: all walls alike, and its ends as gaps in the border, as marks, or as both. */
export class EdgeRows {
  readonly grid: SquareGrid;
  /** Laid out as `SquareGrid.cells`. */
  private readonly trail?: Uint8Array;
  private readonly gaps?: Gaps;
  /** By row, then by column. */
  private readonly marks = new Map<number, Map<number, number>>();

  constructor(maze: SquareMaze, { solution, closed = false }: EdgeRowsOptions = {}) {
    const { grid, start, exits } = maze;
    this.grid = grid;
    this.trail = solution && layTrail(grid, solution);
    this.gaps = closed ? undefined : new Gaps(maze);
    if (this.gaps?.needMarks === false) return;
    this.addMark(start, Filling.Start);
    for (const exit of exits) this.addMark(exit, Filling.Exit);
  }

  /** The `Edge` to the west of each cell of a row, and last the one on the east border. */
  verticalEdges(y: number, edges: Uint8Array): void {
    const { cells, width } = this.grid;
    const first = this.grid.cellAt(-1, y);
    for (let x = 1; x < width; x++) edges[x] = edgeBetween(cells[first + x], cells[first + x + 1], EAST_OPEN);
    edges[0] = this.border(first + 1, West);
    edges[width] = this.border(first + width, East);
    this.showTrail(first, EAST_OPEN, edges, Edge.Trail);
  }

  /** The `Edge` to the north of each cell of a row. Below the last row lies the south border. */
  horizontalEdges(y: number, edges: Uint8Array): void {
    const { cells, width, height, stride } = this.grid;
    const first = this.grid.cellAt(0, y - 1);
    if (y === 0 || y === height) {
      for (let x = 0; x < width; x++)
        edges[x] = y === 0 ? this.border(first + stride + x, North) : this.border(first + x, South);
    } else {
      for (let x = 0; x < width; x++) edges[x] = edgeBetween(cells[first + x], cells[first + x + stride], SOUTH_OPEN);
      this.showTrail(first, SOUTH_OPEN, edges, Edge.Trail);
    }
  }

  /** The `Filling` of each cell of a row. */
  fillings(y: number, fillings: Uint8Array): void {
    const { cells, width } = this.grid;
    const first = this.grid.cellAt(0, y);
    for (let x = 0; x < width; x++) fillings[x] = cells[first + x] & SOLID ? Filling.Rock : Filling.Floor;
    this.showTrail(first, ON_TRAIL, fillings, Filling.Trail);
    for (const [x, mark] of this.marks.get(y) ?? []) fillings[x] = mark;
  }

  private showTrail(first: Cell, bit: number, row: Uint8Array, value: number): void {
    const { trail } = this;
    if (trail) for (let x = 0; x < this.grid.width; x++) if (trail[first + x] & bit) row[x] = value;
  }

  private border(cell: Cell, side: Direction): Edge {
    return this.gaps?.has(cell, side) ? Edge.Open : Edge.Wall;
  }

  private addMark(cell: Cell, mark: number): void {
    const [x, y] = this.grid.pointOf(cell);
    const row = this.marks.get(y) ?? new Map<number, number>();
    this.marks.set(y, row.set(x, (row.get(x) ?? 0) | mark));
  }
}

/** Without branches, which a maze's random walls would make the processor mispredict half the time. */
function edgeBetween(owner: number, neighbour: number, openBit: number): number {
  return Number((owner & openBit) === 0) + Number((owner & neighbour & SOLID) !== 0);
}

function layTrail(grid: SquareGrid, route: Route): Uint8Array {
  const trail = new Uint8Array(grid.cells.length);
  let cell = route.from;
  trail[cell] = ON_TRAIL;
  for (let step = 0; step < route.steps; step++) {
    const direction = route.directionAt(step);
    // A route that breaks through a wall must not erase it from the drawing.
    const owner = grid.ownerOf(cell, direction);
    trail[owner] |= openBitOf(direction) & grid.cells[owner];
    cell = grid.neighbour(cell, direction);
    trail[cell] |= ON_TRAIL;
  }
  return trail;
}
