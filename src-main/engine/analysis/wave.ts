import type { Cell } from '../../../src-shared/grid/grid';
import { firstDirection } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import { CellQueue } from '../../../src-shared/util/lists';

/** In a wave's marks. Beside `REACHED`, the low two bits hold the direction in which the wave entered the cell. */
export const REACHED = 4;
export const SOURCE = 8;

export interface Reach {
  /** A cell that is as far as any, and how far that is. */
  readonly last: Cell;
  readonly steps: number;
}

/** A breadth-first flood in one byte a cell. Distances are told as it goes, never stored. */
export class Wave {
  readonly marks: Uint8Array;
  private readonly front = new CellQueue();

  constructor(private readonly grid: SquareGrid) {
    this.marks = new Uint8Array(grid.cells.length);
  }

  /** Cells that an earlier call reached are not entered again. */
  spread(sources: readonly Cell[], visit?: (cell: Cell, steps: number) => void): Reach {
    const { grid, marks, front } = this;
    const { offsets } = grid;
    for (const source of sources) {
      if (!marks[source]) front.push(source);
      marks[source] = SOURCE;
    }
    let last = sources[0];
    let steps = -1;
    while (!front.isEmpty) {
      steps++;
      for (let left = front.length; left > 0; left--) {
        last = front.shift();
        visit?.(last, steps);
        for (let ways = grid.passages(last); ways; ways &= ways - 1) {
          const direction = firstDirection(ways);
          const next = last + offsets[direction];
          if (marks[next]) continue;
          marks[next] = REACHED | direction;
          front.push(next);
        }
      }
    }
    return { last, steps };
  }
}
