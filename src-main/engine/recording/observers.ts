import type { Cell, Direction, Grid } from '#shared/grid/grid';
import type { Note, NoteKind } from '#shared/recording/notes';
import type { Mark } from '#shared/recording/recording';

/** Receives an algorithm's steps, so that they can be shown as an animation. */
export interface Recorder {
  /** Called first. All walls of the grid are closed or, with `startsOpen`, all inner walls are open. */
  begin(grid: Grid, mark: Mark, startsOpen?: boolean): void;
  /** Reports that this side of the cell may have changed. */
  side(cell: Cell, direction: Direction): void;
  mark(cell: Cell, mark: Mark): void;
  /** An algorithm writes notes of one kind only. */
  note(kind: NoteKind, cell: Cell, note: Note): void;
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
