import type { Cell, Direction, DirectionSet, Grid } from '#shared/grid/grid';
import { Mark } from '#shared/recording/recording';
import { PROGRESS_MASK } from '../recording/observers';
import { randomFloorCell } from './floor';
import type { Site } from './generator';

/** In a note: the way back to where the cell was dug from, or the way on of a walk. */
export const ARROW = 7;
export const CARVED = 8;
/** The cell is solid. The bits above this one are each generator's own. */
export const OUTSIDE = 16;

/** Digs passages into rock, and keeps a note of one byte on each cell. The arrows in the notes stand in for a stack. */
export class Digger {
  readonly notes: Uint8Array;
  /** How many cells there are to carve. */
  readonly floor: number;
  carved = 1;
  private readonly grid: Grid;

  constructor(private readonly site: Site) {
    const { grid } = site;
    const notes = new Uint8Array(grid.size);
    let solid = 0;
    for (let cell = 0; cell < notes.length; cell++) {
      if (!grid.isSolid(cell)) continue;
      notes[cell] = OUTSIDE;
      solid++;
    }
    this.grid = grid;
    this.notes = notes;
    this.floor = notes.length - solid;
  }

  /** Carves the first cell, and returns it. */
  begin(mark: Mark, root = randomFloorCell(this.grid, this.site.random)): Cell {
    this.notes[root] = CARVED;
    this.site.recorder?.begin(this.grid, Mark.Rock);
    this.site.recorder?.mark(root, mark);
    return root;
  }

  /** The directions of the neighbours that are still to be carved. */
  rockAround(cell: Cell): DirectionSet {
    return this.grid.neighboursWithout(this.notes, cell, CARVED | OUTSIDE);
  }

  /** Digs into a neighbour of rock, and returns it. */
  dig(cell: Cell, direction: Direction, mark: Mark): Cell {
    const { grid, recorder } = this.site;
    const next = grid.neighbour(cell, direction);
    this.notes[next] = CARVED | grid.back(cell, direction);
    grid.open(cell, direction);
    recorder?.side(cell, direction);
    recorder?.mark(next, mark);
    return next;
  }

  followArrow(cell: Cell): Cell {
    return this.grid.neighbour(cell, this.notes[cell] & ARROW);
  }

  /** Counts a carved cell as progress. */
  count(): void {
    if ((++this.carved & PROGRESS_MASK) === 0) this.site.progress?.(this.carved / this.floor);
  }
}

export function openWall({ grid, recorder }: Site, cell: Cell, direction: Direction): void {
  grid.open(cell, direction);
  recorder?.side(cell, direction);
}
