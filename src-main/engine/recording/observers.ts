import type { Cell } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Mark } from '../../../src-shared/recording/recording';

/** What an algorithm tells about its work, so that it can be watched. */
export interface Recorder {
  /** Comes first. The grid is walled throughout or, with `startsOpen`, one empty room. */
  begin(grid: SquareGrid, mark: Mark, startsOpen?: boolean): void;
  /** The cell's east or south side may have changed. */
  touch(cell: Cell): void;
  /** Gives the cell a mark, and touches it. */
  mark(cell: Cell, mark: Mark): void;
  /** Ends one step of the algorithm, at the cell being worked on. */
  step(head?: Cell): void;
}

export type Progress = (fraction: number) => void;

/** Both are optional, and cost next to nothing when absent. */
export interface Observers {
  readonly recorder?: Recorder;
  readonly progress?: Progress;
}

/** Hot loops report progress when their counter has none of these bits set. */
export const PROGRESS_MASK = 0x3ffff;
