import type { EventBatch } from '../game/event-log';
import type { LevelNumber } from '../game/levels';
import type { Medal } from '../game/medals';
import type { RuleSet } from '../game/rules';
import type { Control, RunState } from '../game/run';
import type { MazeData } from '../maze/maze';
import type { Fault } from '../text/user-error';
import type { JobId, MazeId, OpenMaze } from './handles';

/** A UUID chosen by the page, so that it can save before it has heard from main. */
export type SessionId = string;
export type ScoreId = number;
/** Milliseconds since 1970. */
export type Moment = number;

export const MAX_NAME_LENGTH = 80;
export const PAGE_SIZE = 30;
/** A thumbnail is the whole maze up to this size, and else the part around the start. */
export const THUMBNAIL_SIDE = 24;
/** A shape is recognised only whole. */
export const SHAPE_THUMBNAIL_SIDE = 64;

/** Walls and monsters, but never traps. */
export type Thumbnail = Pick<MazeData, 'width' | 'height' | 'cells'>;

export interface Terms {
  readonly rules: RuleSet;
  readonly level?: LevelNumber;
}

/** What has changed in a game since its last save. Its size does not depend on how long the game has run. */
export interface SessionUpdate extends Terms {
  readonly session: SessionId;
  readonly maze: MazeId;
  /** False once the player has seen this maze before. Main has the last word. */
  readonly firstAttempt: boolean;
  readonly state: RunState;
  readonly time: number;
  /** How many events main must already hold. If it holds another number, it answers `store.outOfStep`. */
  readonly eventsBefore: number;
  readonly events: EventBatch;
  /** The trail is cut to this length, which an undo can shorten, and `trail` is appended. */
  readonly trailBefore: number;
  readonly trail: Uint8Array;
}

export interface SavedSession extends Terms {
  readonly session: SessionId;
  readonly maze: OpenMaze;
  readonly firstAttempt: boolean;
  readonly state: RunState;
  readonly time: number;
  readonly events: EventBatch;
  readonly trail: Uint8Array;
}

export interface MazeSummary {
  readonly id: MazeId;
  /** Its name in the library, or else in its file; empty if it has neither. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly generator?: string;
  readonly thumbnail: Thumbnail;
  /** Set while an unfinished game on it is in fog, which the thumbnail would see through. */
  readonly fogged: boolean;
}

export interface SessionRow extends Terms {
  readonly session: SessionId;
  /** Empty until the player names it. */
  readonly name: string;
  readonly maze: MazeSummary;
  readonly health: number;
  readonly steps: number;
  readonly time: number;
  readonly savedAt: Moment;
}

export const LIBRARY_ORDERS = ['newest', 'name', 'size'] as const;

export interface LibraryQuery {
  /** Part of a name, a generator or a size such as 50x50, in any letter case. */
  readonly search: string;
  readonly order: (typeof LIBRARY_ORDERS)[number];
  readonly favouritesOnly: boolean;
  readonly offset: number;
}

export interface LibraryRow extends MazeSummary {
  readonly favourite: boolean;
  readonly keptAt: Moment;
  /** The quickest unaided run or, with none, the quickest assisted one. */
  readonly best?: { readonly time: number; readonly control: Control };
}

export interface Page<Row> {
  /** At most `PAGE_SIZE`. */
  readonly rows: readonly Row[];
  readonly more: boolean;
}

export interface Table {
  readonly scope: { readonly level: LevelNumber } | { readonly maze: MazeId };
  readonly rules: RuleSet;
  /** Always false in Classic. */
  readonly monsters: boolean;
  /** Runs that were in fog from the moment the maze appeared. Absent means false. */
  readonly fog?: boolean;
  /** `unaided` is manual and mouse together. */
  readonly control: Control | 'unaided';
}

export interface ScoreRow {
  readonly score: ScoreId;
  readonly rank: number;
  readonly maze: MazeId;
  /** Empty for a player who has given no name. */
  readonly player: string;
  readonly control: Control;
  readonly time: number;
  readonly steps: number;
  /** Absent while it is being worked out. */
  readonly par?: number;
  readonly health: number;
  readonly medals: readonly Medal[];
  readonly setAt: Moment;
}

/** Where a win stands: in its level's table if it may enter that, and else in its maze's. */
export interface Ranking {
  readonly table: Table;
  readonly row: ScoreRow;
  /** The player's best time in that table apart from this run. */
  readonly previousBest?: number;
  /** The steps of the shortest wall-free walk, if there is one. */
  readonly shortestWalk?: number;
}

export interface RecordedRun extends Terms {
  readonly player: string;
  readonly events: EventBatch;
}

/** Anything that the player must be told about the database at the start. */
export interface StoreStatus {
  readonly problem?: Fault;
  /** Set when a damaged database was put aside and there is a backup to offer. */
  readonly backupFrom?: Moment;
}

/** The channels of all that is stored. */
export interface RecordsContract {
  /** A game without a step is not kept, but the assistance in it is still noted. */
  'session.save': { request: SessionUpdate; reply: null };
  /** Games that have not ended, the latest first. */
  'session.list': { request: { offset: number }; reply: Page<SessionRow> };
  /** Without a session, the latest. Null if there is none. */
  'session.load': { request: { job: JobId; session?: SessionId }; reply: SavedSession | null };
  /** The maze has come up in another game. A first attempt at it that waits in fog leaves its level's table. */
  'session.noteSeen': { request: { maze: MazeId }; reply: null };
  'session.rename': { request: { session: SessionId; name: string }; reply: null };
  'session.delete': { request: { session: SessionId }; reply: null };
  /** Keeping a maze again changes nothing. `name` is for one that has no name yet. */
  'library.keep': { request: { maze: MazeId; name: string }; reply: null };
  'library.list': { request: LibraryQuery; reply: Page<LibraryRow> };
  /** Opens a stored maze, under its name in the library. */
  'library.load': { request: { job: JobId; maze: MazeId }; reply: OpenMaze };
  /** `removed` takes it out of the library, or puts it back, until the next start. */
  'library.change': { request: { maze: MazeId; name?: string; favourite?: boolean; removed?: boolean }; reply: null };
  /** Replays a session that was saved as won, and ranks it under the player's name. Repeating it adds no row. */
  'score.submit': { request: { session: SessionId }; reply: Ranking };
  'score.rename': { request: { score: ScoreId; player: string }; reply: Ranking };
  'score.list': { request: { table: Table; offset: number }; reply: Page<ScoreRow> };
  'score.replay': { request: { job: JobId; score: ScoreId }; reply: { maze: OpenMaze; run: RecordedRun } };
  /** The player's quickest run on a maze, an unaided one if there is any. */
  'score.ghost': { request: { maze: MazeId; rules: RuleSet }; reply: RecordedRun | null };
  /** Takes up the offer of `StoreStatus.backupFrom`. The page then starts afresh. */
  'store.restoreBackup': { request: Record<string, never>; reply: null };
}
