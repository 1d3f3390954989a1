import type { Direction } from '../grid/grid';

/** What an algorithm writes into cells besides marks: the direction of a walk, or the g and h of A*. */
export type NoteKind = 'arrows' | 'costs';

/** One cell's note, packed into 32 bits. */
export type Note = number;
export const NO_NOTE: Note = 0;

/** Notes are kept for grids up to this `size`, so that g and h fit into 16 bits each. */
export const MOST_NOTED_CELLS = 2 ** 16;

/** The notes of a recording, in the same frames as its other changes. */
export interface RecordedNotes {
  readonly kind: NoteKind;
  /** Pairs of a cell and the bits of its note that flip. */
  readonly changes: Uint32Array;
  /** For each frame, where its changes end. */
  readonly frameEnds: Uint32Array;
}

/** The notes at the current frame. */
export interface Notes {
  readonly kind: NoteKind;
  readonly byCell: Uint32Array;
}

export function arrowNote(direction: Direction): Note {
  return direction + 1;
}

export function arrowOf(note: Note): Direction {
  return note - 1;
}

/** `g` is the steps from the start, and `h` the estimate of those that are left. */
export function costsNote(g: number, h: number): Note {
  return ((g + 1) << 16) | h;
}

export function costsOf(note: Note): { g: number; h: number; f: number } {
  const [g, h] = [(note >>> 16) - 1, note & 0xffff];
  return { g, h, f: g + h };
}
