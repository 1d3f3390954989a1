import { type Door, Gaps } from '#main/formats/drawing';
import type { Cell, Direction } from '#shared/grid/grid';
import { type Route, WAIT } from '#shared/grid/route';
import { Cardinal } from '#shared/grid/square/cardinals';
import { EAST_OPEN, openBitOf, SOLID, SOUTH_OPEN, type SquareGrid } from '#shared/grid/square/square-grid';
import type { SquareMaze } from '#shared/maze/maze';
import { Filling, SideLook } from './glyphs';

const { East, South, West } = Cardinal;

/** A bit in `solutionBits`, whose lower bits mark the sides that the route crosses. */
const ON_SOLUTION = 4;

export interface EdgeRowsOptions {
  readonly solution?: Route;
  /** Clears a lane from each gap in a shape's outline to the border, for formats that fill in solid cells. */
  readonly lanes?: boolean;
  /** Leaves the border without gaps. */
  readonly closed?: boolean;
}

/** A maze as it is drawn: all walls alike, and its ends as gaps in the border, as marks, or as both. */
export class EdgeRows {
  readonly grid: SquareGrid;
  /** Laid out as `SquareGrid.cells`. */
  private readonly solutionBits?: Uint8Array;
  /** The start, exit and lane marks, by row and then by column. */
  private readonly marks = new Map<number, Map<number, number>>();
  /** The sides that stand open at the ends, by their row in `verticalEdges` or `horizontalEdges`. */
  private readonly openings = { vertical: new Map<number, number[]>(), horizontal: new Map<number, number[]>() };

  constructor(maze: SquareMaze, { solution, lanes = false, closed = false }: EdgeRowsOptions = {}) {
    const { grid, start, exits } = maze;
    this.grid = grid;
    this.solutionBits = solution && bitsOfRoute(grid, solution);
    const gaps = closed ? undefined : new Gaps(maze);
    for (const door of gaps?.doors ?? []) this.openDoor(door, lanes);
    if (gaps?.needMarks === false) return;
    this.addMark(start, Filling.Start);
    for (const exit of exits) this.addMark(exit, Filling.Exit);
  }

  /** The `SideLook` to the west of each cell of a row, and last the one on the east border. */
  verticalEdges(y: number, edges: Uint8Array): void {
    const { cells, width } = this.grid;
    const first = this.grid.cellAt(-1, y);
    for (let x = 1; x < width; x++) edges[x] = edgeBetween(cells[first + x], cells[first + x + 1], EAST_OPEN);
    edges[0] = SideLook.Wall;
    edges[width] = SideLook.Wall;
    for (const x of this.openings.vertical.get(y) ?? []) edges[x] = SideLook.Open;
    this.showSolution(first, EAST_OPEN, edges, SideLook.Solution);
  }

  /** The `SideLook` to the north of each cell of a row. Below the last row lies the south border. */
  horizontalEdges(y: number, edges: Uint8Array): void {
    const { cells, width, height, stride } = this.grid;
    const first = this.grid.cellAt(0, y - 1);
    if (y === 0 || y === height) {
      edges.fill(SideLook.Wall, 0, width);
    } else {
      for (let x = 0; x < width; x++) edges[x] = edgeBetween(cells[first + x], cells[first + x + stride], SOUTH_OPEN);
      this.showSolution(first, SOUTH_OPEN, edges, SideLook.Solution);
    }
    for (const x of this.openings.horizontal.get(y) ?? []) edges[x] = SideLook.Open;
  }

  /** The `Filling` of each cell of a row. */
  fillings(y: number, fillings: Uint8Array): void {
    const { cells, width } = this.grid;
    const first = this.grid.cellAt(0, y);
    for (let x = 0; x < width; x++) fillings[x] = cells[first + x] & SOLID ? Filling.Rock : Filling.Floor;
    this.showSolution(first, ON_SOLUTION, fillings, Filling.Solution);
    for (const [x, mark] of this.marks.get(y) ?? []) fillings[x] = mark;
  }

  private showSolution(first: Cell, bit: number, row: Uint8Array, value: number): void {
    const { solutionBits } = this;
    if (solutionBits) for (let x = 0; x < this.grid.width; x++) if (solutionBits[first + x] & bit) row[x] = value;
  }

  private openDoor({ cell, side }: Door, withLane: boolean): void {
    const { grid } = this;
    this.openSide(cell, side);
    if (!withLane) return;
    for (let next = grid.neighbour(cell, side); grid.holds(next); next = grid.neighbour(next, side)) {
      this.openSide(next, side);
      this.addMark(next, Filling.Lane);
    }
  }

  private openSide(cell: Cell, side: Direction): void {
    const [x, y] = this.grid.pointOf(cell);
    const rows = side === East || side === West ? this.openings.vertical : this.openings.horizontal;
    const row = y + Number(side === South);
    rows.set(row, [...(rows.get(row) ?? []), x + Number(side === East)]);
  }

  private addMark(cell: Cell, mark: number): void {
    const [x, y] = this.grid.pointOf(cell);
    const row = this.marks.get(y) ?? new Map<number, number>();
    this.marks.set(y, row.set(x, (row.get(x) ?? 0) | mark));
  }
}

/** This avoids branches, which the processor would mispredict half the time on random walls. */
function edgeBetween(owner: number, neighbour: number, openBit: number): number {
  return Number((owner & openBit) === 0) + Number((owner & neighbour & SOLID) !== 0);
}

function bitsOfRoute(grid: SquareGrid, route: Route): Uint8Array {
  const solutionBits = new Uint8Array(grid.cells.length);
  let cell = route.from;
  solutionBits[cell] = ON_SOLUTION;
  for (let step = 0; step < route.steps; step++) {
    const direction = route.directionAt(step);
    if (direction === WAIT) continue;
    // A route that breaks through a wall must not erase it from the drawing.
    const owner = grid.ownerOf(cell, direction);
    solutionBits[owner] |= openBitOf(direction) & grid.cells[owner];
    cell = grid.neighbour(cell, direction);
    solutionBits[cell] |= ON_SOLUTION;
  }
  return solutionBits;
}

export const TileLook = { Floor: 0, Wall: 1, Start: 2, Exit: 3, Solution: 4, StartAndExit: 5 } as const;

const TILE_OF_EDGE = lookUp({
  [SideLook.Wall]: TileLook.Wall,
  [SideLook.Rock]: TileLook.Wall,
  [SideLook.Solution]: TileLook.Solution,
});
const TILE_OF_FILLING = lookUp({
  [Filling.Start]: TileLook.Start,
  [Filling.Exit]: TileLook.Exit,
  [Filling.Start | Filling.Exit]: TileLook.StartAndExit,
  [Filling.Rock]: TileLook.Wall,
  [Filling.Solution]: TileLook.Solution,
});

/** The maze as 2H+1 rows of 2W+1 tiles, in which every post is a wall. Each row overwrites the one before. */
export function* tileRows(edges: EdgeRows): Iterable<Uint8Array> {
  const { width, height } = edges.grid;
  const tiles = new Uint8Array(2 * width + 1);
  const parts = new Uint8Array(width + 1);
  for (let y = 0; y <= height; y++) {
    tiles.fill(TileLook.Wall);
    edges.horizontalEdges(y, parts);
    for (let x = 0; x < width; x++) tiles[2 * x + 1] = TILE_OF_EDGE[parts[x]];
    yield tiles;
    if (y === height) return;
    edges.verticalEdges(y, parts);
    for (let x = 0; x <= width; x++) tiles[2 * x] = TILE_OF_EDGE[parts[x]];
    edges.fillings(y, parts);
    for (let x = 0; x < width; x++) tiles[2 * x + 1] = TILE_OF_FILLING[parts[x]];
    yield tiles;
  }
}

/** Like `tileRows`, but blank where a tile touches no walkable cell. */
export function* tileRowsOnPaper(edges: EdgeRows): Iterable<Uint8Array> {
  const { grid } = edges;
  let y = 0;
  for (const tiles of tileRows(edges)) {
    const isRock = (x: number): boolean =>
      grid.isSolid(grid.cellAt(x, (y - 1) >> 1)) && grid.isSolid(grid.cellAt(x, y >> 1));
    for (let x = 0; x < tiles.length; x++) if (isRock((x - 1) >> 1) && isRock(x >> 1)) tiles[x] = TileLook.Floor;
    yield tiles;
    y++;
  }
}

function lookUp(tiles: Readonly<Record<number, number>>): Uint8Array {
  return Uint8Array.from({ length: 8 }, (_, key) => tiles[key] ?? TileLook.Floor);
}
