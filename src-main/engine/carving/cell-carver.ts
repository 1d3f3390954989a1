import type { Cell, Direction, DirectionSet, Grid } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { PROGRESS_MASK } from '../recording/observers';
import { randomWalkableCell } from './floor';
import type { CarvingContext } from './generator';

/** A cell's flags hold a direction: back to the cell that it was carved from, or onward along a random walk. */
export const ARROW = 7;
export const CARVED = 8;
/** The cell is solid. A generator may use the higher bits for itself. */
export const OUTSIDE = 16;

/** Carves passages, and keeps one byte of flags per cell. Following the arrows in the flags replaces a stack. */
export class CellCarver {
  readonly flags: Uint8Array;
  /** How many cells there are to carve. */
  readonly cellCount: number;
  carved = 1;
  private readonly grid: Grid;

  constructor(private readonly context: CarvingContext) {
    const { grid } = context;
    const flags = new Uint8Array(grid.size);
    let solid = 0;
    for (let cell = 0; cell < flags.length; cell++) {
      if (!grid.isSolid(cell)) continue;
      flags[cell] = OUTSIDE;
      solid++;
    }
    this.grid = grid;
    this.flags = flags;
    this.cellCount = flags.length - solid;
  }

  /** Carves the first cell, and returns it. */
  begin(mark: Mark, root = randomWalkableCell(this.grid, this.context.random)): Cell {
    this.flags[root] = CARVED;
    this.context.recorder?.begin(this.grid, Mark.Rock);
    this.context.recorder?.mark(root, mark);
    return root;
  }

  unvisitedAround(cell: Cell): DirectionSet {
    return this.grid.neighboursWithout(this.flags, cell, CARVED | OUTSIDE);
  }

  /** Opens a passage to an unvisited neighbour, and returns that neighbour. */
  carveInto(cell: Cell, direction: Direction, mark: Mark): Cell {
    const { grid, recorder } = this.context;
    const next = grid.neighbour(cell, direction);
    this.flags[next] = CARVED | grid.back(cell, direction);
    grid.open(cell, direction);
    recorder?.side(cell, direction);
    recorder?.mark(next, mark);
    return next;
  }

  followArrow(cell: Cell): Cell {
    return this.grid.neighbour(cell, this.flags[cell] & ARROW);
  }

  count(): void {
    if ((++this.carved & PROGRESS_MASK) === 0) this.context.progress?.(this.carved / this.cellCount);
  }
}

export function openWall({ grid, recorder }: CarvingContext, cell: Cell, direction: Direction): void {
  grid.open(cell, direction);
  recorder?.side(cell, direction);
}

/** Records a mark on each walkable cell from `first` up to, but not including, `end`. */
export function markWalkable({ grid, recorder }: CarvingContext, first: Cell, end: Cell, mark: Mark): void {
  for (let cell = first; recorder && cell < end; cell++) if (!grid.isSolid(cell)) recorder.mark(cell, mark);
}
