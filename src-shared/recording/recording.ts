import type { Build } from '../grid/build';
import type { RecordedNotes } from './notes';

/** What a cell is to the algorithm at work. The board gives each mark a colour. */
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
 * A cell's recorded state is 7 bits: its two passage bits, then its mark. A change is one 32-bit
 * word, the cell followed by the bits that flip, so applying it twice undoes it. A cell of a tiled grid has up to eight
 * passages, so each further pair has a state of its own, numbered the grid's `size` higher than the one before.
 */
export const MARK_SHIFT = 2;
export const STATE_BITS = 7;
export const STATE_MASK = (1 << STATE_BITS) - 1;

/** An algorithm's work as frames of reversible changes. */
export interface RecordingData {
  readonly width: number;
  readonly height: number;
  readonly build?: Build;
  /** Above 1, the maze was too large to record whole: one recorded cell stands for this many a side. */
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
}
