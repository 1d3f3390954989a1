import type { ForPlayer, JobId, MazeId, Moment } from '../game/ids';
import type { Moves } from '../grid/route';
import type { MazeData } from '../maze/maze';
import type { MazeSummary } from './records';

/**
 * A maze in a request. All but the cells is one JSON text, since a request may hold only a limited number of values.
 */
export interface SentMaze {
  readonly head: string;
  readonly cells: Uint8Array;
}

export function toSentMaze({ cells, ...rest }: MazeData): SentMaze {
  return { head: JSON.stringify(rest), cells };
}

/** The checks on a puzzle, the cheapest first. Tutorial puzzles may fail even the first two. */
export const PUZZLE_TESTS = ['winnable', 'noDash', 'tight', 'needsWalls', 'fewWays'] as const;
export type PuzzleTest = (typeof PUZZLE_TESTS)[number];

export interface Verdict {
  /** `unknown` where there are too many pieces for a proof. */
  readonly winnable: 'yes' | 'no' | 'unknown';
  /** Set if it can be won. `isExact` is false if a shorter way may exist. */
  readonly par?: { readonly moves: Moves; readonly health: number; readonly walls: number; readonly isExact: boolean };
  /** The shortest route that collects every key and passes no wall. */
  readonly walk?: Moves;
  /** Set if there is no such route: 1 for each floor cell that passages do not connect to the start. */
  readonly cutOff?: Uint8Array;
  /** Set if no amount of health is enough: solid cells cut off the exit or a key, or gates or boulders block the way. */
  readonly unreachable?: 'exit' | 'key' | 'blocked';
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
  readonly isLoaded: boolean;
}

/** The channels of the editor. */
export interface EditingContract {
  'editor.judge': { request: { job: JobId; maze: SentMaze }; reply: Verdict };
  /** Carves the area, or else the whole maze, again around `way`, which stays the only route between its ends. */
  'editor.carve': {
    request: { job: JobId; maze: SentMaze; generator: string; seed: string; way: Uint32Array; area?: Uint32Array };
    reply: Uint8Array;
  };
  /** Opens the draft, to be tried, saved or exported. If the maze `after` has a file, Save writes to that file. */
  'editor.open': { request: { maze: SentMaze; after?: MazeId }; reply: MazeId };
  /** The player has seen that maze in the editor, which makes their later wins on it assisted. */
  'editor.noteHelp': { request: ForPlayer & { maze: MazeId }; reply: null };
  /**
   * Replaces the draft that this page last loaded or saved, or deletes it if none is given. If another window has
   * changed that draft since, both are kept, and the request fails with `store.draftBeside` to tell the player.
   */
  'draft.save': { request: ForPlayer & { draft?: Omit<StoredDraft, 'maze'> & { maze: SentMaze } }; reply: null };
  /** The player's latest draft. */
  'draft.load': { request: ForPlayer; reply: StoredDraft | null };
  /** The player's drafts, the latest first. */
  'draft.list': { request: ForPlayer; reply: readonly DraftRow[] };
  /** Makes one the latest, and open. */
  'draft.choose': { request: ForPlayer & { draft: DraftId }; reply: null };
}
