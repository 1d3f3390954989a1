import type { Cell, Direction, Grid } from '#shared/grid/grid';
import type { Note, NoteKind } from '#shared/recording/notes';
import type { Mark } from '#shared/recording/recording';
import type { Entry, Line, TracedId } from '#shared/recording/trace';

/** A view of one of an algorithm's own data structures. */
export interface Structure {
  readonly length: number;
  /** In the order in which they would be taken. Only the first few are read. */
  entries(): Iterable<Entry>;
}

/** Receives the lines of pseudocode as they run, and reads the data structures when it needs them. */
export interface Tracer {
  /** How many entries of a structure it reads. */
  readonly mostEntries: number;
  /** Called after `Recorder.begin`, with the structures that `STRUCTURES` lists for the algorithm. */
  watch(algorithm: TracedId, ...structures: Structure[]): void;
  /** The line has just run, on a cell or on the wall or room between two cells. */
  ran(line: Line, cell?: Cell, other?: Cell): void;
}

/** Receives an algorithm's steps, so that they can be shown as an animation. */
export interface Recorder {
  /** Set if the pseudocode and the data structures are wanted too. */
  readonly tracer?: Tracer;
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
