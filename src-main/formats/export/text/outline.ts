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
import type { Maze } from '../../../../src-shared/maze/maze';
import { Edge, Filling } from './glyphs';

const { North, East, South, West } = Cardinal;
/* Opposite orders, so that a maze is entered at the top and left at the bottom wherever it can be. */
const ENTRANCE_SIDES: readonly Direction[] = [North, West, South, East];
const EXIT_SIDES: readonly Direction[] = [South, East, North, West];

/** In a trail's bytes, beside the bits of the sides that it crosses. */
const ON_TRAIL = 4;

export interface OutlineOptions {
  readonly solution?: Route;
  /** Leaves the border without gaps. */
  readonly closed?: boolean;
}

/** A maze as it is drawn: all walls alike, and its ends as gaps in the border, as marks, or as both. */
export class Outline {
  readonly grid: SquareGrid;
  /** Whether the ends carry marks, because gaps alone would not tell which is which. */
  readonly isMarked: boolean;
  /** Laid out as `SquareGrid.cells`. */
  private readonly trail?: Uint8Array;
  /* Gaps by the cell that owns the side, which at the top and on the left belongs to the frame. */
  private readonly eastGaps = new Set<Cell>();
  private readonly southGaps = new Set<Cell>();
  /** By row, then by column. */
  private readonly marks = new Map<number, Map<number, number>>();

  constructor({ grid, start, exits }: Maze, { solution, closed = false }: OutlineOptions = {}) {
    this.grid = grid;
    this.trail = solution && layTrail(grid, solution);
    const entrance = closed ? undefined : this.addGap(start, ENTRANCE_SIDES);
    const [wayOut] = closed ? [] : exits.map((exit) => this.addGap(exit, EXIT_SIDES));
    // Of two bare gaps, people and readers alike take the one at the top for the start.
    this.isMarked = entrance !== North || exits.length > 1 || wayOut === undefined || wayOut === North;
    if (!this.isMarked) return;
    this.addMark(start, Filling.Start);
    for (const exit of exits) this.addMark(exit, Filling.Exit);
  }

  hasGap(cell: Cell, side: Direction): boolean {
    return this.gapsFacing(side).has(this.grid.ownerOf(cell, side));
  }

  /** The `Edge` to the west of each cell of a row, and last the one on the east border. */
  verticalEdges(y: number, edges: Uint8Array): void {
    const { cells, width } = this.grid;
    const first = this.grid.cellAt(-1, y);
    for (let x = 1; x < width; x++) edges[x] = edgeBetween(cells[first + x], cells[first + x + 1], EAST_OPEN);
    for (const x of [0, width]) edges[x] = this.eastGaps.has(first + x) ? Edge.Open : Edge.Wall;
    this.showTrail(first, EAST_OPEN, edges, Edge.Trail);
  }

  /** The `Edge` to the north of each cell of a row. Below the last row lies the south border. */
  horizontalEdges(y: number, edges: Uint8Array): void {
    const { cells, width, height, stride } = this.grid;
    const first = this.grid.cellAt(0, y - 1);
    if (y === 0 || y === height) {
      for (let x = 0; x < width; x++) edges[x] = this.southGaps.has(first + x) ? Edge.Open : Edge.Wall;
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

  /** A corner that is both start and exit has room for two gaps. Undefined if there is no room for one. */
  private addGap(cell: Cell, sides: readonly Direction[]): Direction | undefined {
    const { grid } = this;
    const outward = sides.filter((side) => !grid.contains(...grid.pointOf(grid.neighbour(cell, side))));
    const closed = outward.find((side) => !this.hasGap(cell, side));
    if (closed !== undefined) this.gapsFacing(closed).add(grid.ownerOf(cell, closed));
    return closed;
  }

  private addMark(cell: Cell, mark: number): void {
    const [x, y] = this.grid.pointOf(cell);
    const row = this.marks.get(y) ?? new Map<number, number>();
    this.marks.set(y, row.set(x, (row.get(x) ?? 0) | mark));
  }

  private gapsFacing(side: Direction): Set<Cell> {
    return side === East || side === West ? this.eastGaps : this.southGaps;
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
