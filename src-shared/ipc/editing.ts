import type { ForPlayer, JobId, MazeId, Moment } from '../game/ids';
import type { Moves } from '../grid/route';
import type { MazeData } from '../maze/maze';
import type { MazeSummary } from './records';

/** A maze on its way to main. All but its cells is JSON, since a request holds few values and a weave has many. */
export interface Parcel {
  readonly head: string;
  readonly cells: Uint8Array;
}

export function parcelOf({ cells, ...rest }: MazeData): Parcel {
  return { head: JSON.stringify(rest), cells };
}

/** The tests of a puzzle, the cheapest first. The first two hold for all but the lessons. */
export const PUZZLE_TESTS = ['winnable', 'noDash', 'tight', 'needsWalls', 'fewWays'] as const;
export type PuzzleTest = (typeof PUZZLE_TESTS)[number];

export interface Verdict {
  /** `unknown` where there are too many pieces for a proof. */
  readonly winnable: 'yes' | 'no' | 'unknown';
  /** Where it can be won. `isExact` is false if a shorter way may exist. */
  readonly par?: { readonly moves: Moves; readonly health: number; readonly walls: number; readonly isExact: boolean };
  /** The shortest way through no wall, by way of every key, as on paper. */
  readonly walk?: Moves;
  /** Where there is none: 1 for each cell of floor that passages do not lead to from the start. */
  readonly cutOff?: Uint8Array;
  /** Where solid cells part it from the start, so that no health helps. */
  readonly unreachable?: 'exit' | 'key';
  /** How much more health would win it. */
  readonly missing?: number;
  /** For a puzzle that can be won: the tests that it fails. */
  readonly flaws?: readonly PuzzleTest[];
}

export interface StoredDraft {
  readonly maze: MazeData;
  readonly way: Uint32Array;
  /** Whether the editor had the stage. */
  readonly isOpen: boolean;
}

export type DraftId = number;

export interface DraftRow {
  readonly draft: DraftId;
  readonly maze: MazeSummary;
  readonly savedAt: Moment;
  /** Set for the one that this page last loaded or saved, unless another window has changed it since. */
  readonly isInHand: boolean;
}

/** The channels of the editor. */
export interface EditingContract {
  'editor.judge': { request: { job: JobId; maze: Parcel }; reply: Verdict };
  /** The cells, with that area or else all carved again round `way`, which is left the only way between its ends. */
  'editor.carve': {
    request: { job: JobId; maze: Parcel; generator: string; seed: string; way: Uint32Array; area?: Uint32Array };
    reply: Uint8Array;
  };
  /** Opens the draft as it is now, to be tried, saved or exported. Save then goes to the file of `after`, if that has one. */
  'editor.open': { request: { maze: Parcel; after?: MazeId }; reply: MazeId };
  /** The player has seen that maze in the editor, which makes their later wins on it assisted. */
  'editor.noteHelp': { request: ForPlayer & { maze: MazeId }; reply: null };
  /**
   * Replaces the draft that this page last loaded or saved, or without a maze drops it. If another window has changed
   * that one since, it stays: this one is saved beside it, and the answer is `store.draftBeside`, for the player to read.
   */
  'draft.save': { request: ForPlayer & { draft?: Omit<StoredDraft, 'maze'> & { maze: Parcel } }; reply: null };
  /** The player's latest draft. */
  'draft.load': { request: ForPlayer; reply: StoredDraft | null };
  /** The player's drafts, the latest first. */
  'draft.list': { request: ForPlayer; reply: readonly DraftRow[] };
  /** Makes one the latest, and open. */
  'draft.choose': { request: ForPlayer & { draft: DraftId }; reply: null };
}
