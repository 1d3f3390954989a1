import type { Build } from '../grid/build';
import { type Cell, type Grid, Hazard, isCrossing, pointValues } from '../grid/grid';
import { EAST_BITS, HAZARD_BITS, SOLID, SOUTH_BITS, SquareGrid } from '../grid/square/square-grid';
import { TiledGrid } from '../grid/tiled/tiled-grid';
import { checkPieces } from '../pieces/check';
import { Pieces, type PiecesData } from '../pieces/pieces';
import type { MazeLayout } from '../pieces/position';
import { UserError } from '../text/user-error';
import { type Depiction, fitsSquares } from './depiction';
import { MAX_CONSOLE_SIDE } from './limits';
import type { Recipe } from './recipe';

/** A maze as it travels between threads and processes: plain data, not yet checked. */
export interface MazeData {
  readonly width: number;
  readonly height: number;
  /** Absent for one floor of plain squares. */
  readonly build?: Build;
  /** Laid out as `SquareGrid.cells` or, with a build, as `TiledGrid.cells`. */
  readonly cells: Uint8Array;
  readonly start: Cell;
  readonly exits: readonly Cell[];
  /** Absent if there are none, which keeps the ids of plain mazes the same. */
  readonly pieces?: PiecesData;
  readonly name?: string;
  readonly depiction?: Depiction;
  /** How the maze was made, as far as that is known. Never needed to play it. */
  readonly recipe?: Partial<Recipe>;
}

/** The grids that can be stored. */
export type MazeGrid = SquareGrid | TiledGrid;

/** A maze that is known to be consistent. Playing and solving never change it. */
export class Maze<Shape extends MazeGrid = MazeGrid> implements MazeLayout {
  private readonly exitSet: ReadonlySet<Cell>;

  private constructor(
    readonly grid: Shape,
    readonly data: MazeData,
    readonly pieces: Pieces,
  ) {
    this.exitSet = new Set(data.exits);
  }

  /** Checks the data. Files, database rows and messages all become mazes here. It keeps `data.cells` without copying. */
  static from(data: MazeData): Maze {
    const grid = checkedGrid(data);
    if (data.exits.length === 0) throw new UserError('maze.noExit');
    checkEnd(grid, data.start, 'start');
    for (const exit of data.exits) checkEnd(grid, exit, 'exit');
    if (data.depiction && (data.build || !fitsSquares(data.depiction, grid.area))) throw new UserError('maze.damaged');
    if (!data.pieces) return new Maze(grid, data, Pieces.NONE);
    const pieces = new Pieces(data.pieces);
    checkPieces(pieces, grid, new Set([data.start, ...data.exits]));
    return new Maze(grid, { ...data, pieces: pieces.data }, pieces);
  }

  static of<Shape extends MazeGrid>(
    grid: Shape,
    rest: Omit<MazeData, 'width' | 'height' | 'build' | 'cells'>,
  ): Maze<Shape> {
    const { width, height, build, cells } = grid;
    return Maze.from({ ...rest, width, height, ...(build && { build }), cells }) as Maze<Shape>;
  }

  get start(): Cell {
    return this.data.start;
  }

  get exits(): readonly Cell[] {
    return this.data.exits;
  }

  isExit(cell: Cell): boolean {
    return this.exitSet.has(cell);
  }
}

/** One floor of plain squares, which is all that other programs' formats hold. */
export type SquareMaze = Maze<SquareGrid>;

export function isSquareMaze(maze: Maze): maze is SquareMaze {
  return maze.grid instanceof SquareGrid;
}

/** Call it before allocating a grid whose size came from outside. */
export function checkSize(width: number, height: number, maxSide: number, minSide = 1): void {
  const tooSmall = (side: number): boolean => !Number.isInteger(side) || side < minSide;
  if (width > maxSide || height > maxSide) throw new UserError('maze.tooLarge', { width, height, limit: maxSide });
  if (tooSmall(width) || tooSmall(height)) throw new UserError('maze.tooSmall', { width, height, limit: minSide });
}

/** Throws unless the cells are consistent. */
export function checkedGrid({
  width,
  height,
  build,
  cells,
}: Pick<MazeData, 'width' | 'height' | 'build' | 'cells'>): MazeGrid {
  checkSize(width, height, MAX_CONSOLE_SIDE);
  if (build) return TiledGrid.checked(width, height, build, cells);
  if (cells.length !== SquareGrid.byteLength(width, height)) throw new UserError('maze.damaged');
  const grid = new SquareGrid(width, height, cells);
  checkFrame(grid);
  checkCells(grid);
  return grid;
}

function checkFrame({ cells, stride }: SquareGrid): void {
  let all = SOLID;
  for (let x = 0; x < stride; x++) all &= cells[x] & cells[cells.length - 1 - x];
  for (let row = stride; row < cells.length; row += stride) all &= cells[row - 1] & cells[row];
  if (!all) throw new UserError('maze.damaged');
}

function checkCells({ cells, stride }: SquareGrid): void {
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    // Most cells are floor without a hazard. Skipping four of those at a time keeps a huge maze from stalling the page.
    for (; cell + 4 < cells.length; cell += 4) {
      const four = view.getInt32(cell, true);
      if (four & 0xf0f0f0f0 || four & (four >> 2) & 0x03030303) break;
    }
    const bits = cells[cell];
    if (bits & SOLID) {
      const leaks = (cell > 0 && cells[cell - 1] & EAST_BITS) || (cell >= stride && cells[cell - stride] & SOUTH_BITS);
      if (bits !== SOLID || leaks) throw new UserError('maze.damaged');
    } else if (bits >= HAZARD_BITS || bits & (bits >> 2) & 3) {
      // Two hazards, the unused top bit, or a side that is both open and weak.
      throw new UserError('maze.damaged');
    }
  }
}

function checkEnd(grid: Grid, cell: Cell, end: 'start' | 'exit'): void {
  const place = pointValues(grid.pointOf(cell));
  if (!grid.isFloor(cell)) throw new UserError(`maze.${end}NotOnFloor`, place);
  if (isCrossing(grid, cell))
    throw new UserError('grid.inCrossing', { field: end === 'start' ? end : 'exits', ...place });
  if (grid.hazardAt(cell) !== Hazard.None) throw new UserError(`maze.hazardOn.${end}`, place);
}
