import type { Build } from '../grid/build';
import type { RecordedNotes } from './notes';
import type { RecordedTrace } from './trace';

/** A cell's role in a running algorithm. The board gives each mark a colour. */
export const Mark = {
  Plain: 0,
  /** Not reached yet. */
  Rock: 1,
  /** Part of a room that is still to be divided. */
  Room: 2,
  /** On the stack, or on the path being grown. */
  Stack: 3,
  MainPath: 4,
  Branch: 5,
  /** Waiting to be taken next: Prim's frontier, or the front of a search. */
  Frontier: 6,
  /** A loop that has just been erased, or a cell that has been ruled out. */
  Erased: 7,
  /** The row or cell being looked through. */
  Scan: 8,
  /** A search has been here. */
  Visited: 9,
  /** Like `Visited` and `Frontier`, for the search that starts at the exit. */
  VisitedBack: 10,
  FrontierBack: 11,
  /** The first of `SET_MARKS` colours that tell sets apart. */
  Set: 16,
} as const;
export type Mark = number;
export const SET_MARKS = 16;

/*
 * A cell's recorded state is 7 bits: two for passages, then its mark. A change is one 32-bit word: the cell, then the
 * bits that flip. Applying it twice undoes it. A cell of a tiled grid has up to eight passages, so its second, third
 * and fourth pairs are recorded under `cell + size`, `cell + 2 * size` and `cell + 3 * size`.
 */
export const MARK_SHIFT = 2;
export const STATE_BITS = 7;
export const STATE_MASK = (1 << STATE_BITS) - 1;

/** An algorithm's work as frames of reversible changes. */
export interface RecordingData {
  readonly width: number;
  readonly height: number;
  readonly build?: Build;
  /** A maze that is too large to record whole is sampled: one recorded cell stands for `scale` by `scale` cells. */
  readonly scale: number;
  /** Whether the first frame has no inner walls, rather than all of them. */
  readonly startsOpen: boolean;
  readonly startMark: Mark;
  /** How many steps the algorithm took. The frames share them out evenly. */
  readonly steps: number;
  /** Set for a masked maze: 1 for each solid cell, indexed by cell. */
  readonly solid?: Uint8Array;
  readonly changes: Uint32Array;
  /** For each frame, where its changes end. */
  readonly frameEnds: Uint32Array;
  /** For each frame, the cell being worked on, or 0. */
  readonly heads: Uint32Array;
  /** Absent where the algorithm writes none, or the maze is too large for them. */
  readonly notes?: RecordedNotes;
  /** Absent unless it was asked for, and the algorithm reports its lines. */
  readonly trace?: RecordedTrace;
}
