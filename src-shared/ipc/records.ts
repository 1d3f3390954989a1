import type { ZonedDay } from '../game/daily';
import type { EventBatch } from '../game/event-log';
import type { ForPlayer, JobId, ListPage, MazeId, Moment, OpenMaze, PlayerId, SessionId } from '../game/ids';
import type { RuleSet } from '../game/rules';
import type { RunSummary } from '../game/run';
import type { MazeKind } from '../maze/size';
import type { Thumbnail, ThumbnailPiece } from '../maze/thumbnail';
import type { ScoreTableId } from '../modes/maze/scores';
import type { ModeProgress, Terms } from '../modes/registry';
import type { Fault } from '../text/user-error';
import type { VersusContract } from './versus';

export const MAX_NAME_LENGTH = 80;
export const PAGE_SIZE = 30;

export interface Player {
  readonly id: PlayerId;
  /** Empty for someone who has given none. */
  readonly name: string;
}

/** Never empty. The current player, who was chosen last, comes first. */
export type Roster = readonly Player[];

/** What has changed in a game since its last save. Its size does not depend on how long the game has run. */
export interface SessionUpdate extends ForPlayer {
  readonly rules: RuleSet;
  readonly terms: Terms;
  readonly session: SessionId;
  readonly maze: MazeId;
  /** False if the player has seen this maze before. Main checks this too. */
  readonly firstAttempt: boolean;
  readonly summary: RunSummary;
  readonly time: number;
  /** How many events main must already hold. If it holds another number, it answers `store.outOfStep`. */
  readonly eventsBefore: number;
  readonly events: EventBatch;
  /** The moves that Redo would make, the next one last. */
  readonly redo?: Uint8Array;

  /** The try that was restarted as this game. It is removed, unless another window has continued it. */
  readonly replaces?: SavedTry;
}

export interface SavedTry {
  readonly session: SessionId;
  /** How many of its events this page has saved. */
  readonly events: number;
}

export interface SavedSession {
  readonly rules: RuleSet;
  readonly terms: Terms;
  readonly session: SessionId;
  readonly maze: OpenMaze;
  readonly firstAttempt: boolean;
  readonly time: number;
  readonly events: EventBatch;
  /** As in `SessionUpdate`. */
  readonly redo: Uint8Array;
}

export interface MazeSummary {
  readonly id: MazeId;
  /** Its name in the library, or else in its file; empty if it has neither. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly generator?: string;
  /** Set for a daily maze, as YYYY-MM-DD. */
  readonly day?: string;
  /** Set where there are several. The thumbnail shows the first. */
  readonly floors?: number;
  readonly thumbnail: Thumbnail;
  readonly pieces: readonly ThumbnailPiece[];
  /** Set while an unfinished game on this maze is in fog, so that the thumbnail would give it away. */
  readonly fogged: boolean;
}

export interface SessionRow {
  readonly rules: RuleSet;
  readonly terms: Terms;
  readonly session: SessionId;
  /** Empty until the player names it. */
  readonly name: string;
  readonly maze: MazeSummary;
  readonly health: number;
  readonly steps: number;
  readonly time: number;
  readonly savedAt: Moment;
  /** Set where the mode ranks only a player's first try, and this game is that try. */
  readonly isRankedTry: boolean;
}

export const LIBRARY_ORDERS = ['newest', 'name', 'size'] as const;

export interface LibraryQuery {
  /** Part of a name, a generator, a grid or a size such as 50x50, in any letter case. */
  readonly search: string;
  /** Mazes of these generators or kinds match too. The page finds them by the names that it shows. */
  readonly generators?: readonly string[];
  readonly kinds?: readonly MazeKind[];
  readonly order: (typeof LIBRARY_ORDERS)[number];
  readonly favouritesOnly: boolean;
  readonly offset: number;
}

export interface LibraryRow extends MazeSummary {
  readonly favourite: boolean;
  readonly keptAt: Moment;
  /** The quickest unaided run or, with none, the quickest assisted one. */
  readonly best?: Omit<ScoreTableId, 'scope'> & { readonly time: number };
}

export const BIN_KINDS = ['game', 'maze', 'book', 'player'] as const;
export type BinKind = (typeof BIN_KINDS)[number];
/** How long a deleted game, maze or book can be restored. A deleted player can always be restored. */
export const BIN_DAYS = 30;

export interface BinItem {
  readonly kind: BinKind;
  readonly id: SessionId | MazeId | PlayerId;
}

export interface BinRow extends BinItem {
  readonly name: string;
  readonly day?: string;
  readonly terms?: Terms;
  readonly deletedAt: Moment;
}

export type BackupReason = 'rolling' | 'version' | 'before-restore' | 'before-damage';

export interface BackupRow {
  readonly id: string;
  readonly takenAt: Moment;
  readonly reason: BackupReason;
  readonly games: number;
  readonly mazes: number;
  readonly wins: number;
}

/** Anything that the player must be told about the database at the start. */
export interface StoreStatus {
  readonly problem?: Fault;
  /** Set when a damaged database was put aside and there is a backup to offer. */
  readonly backupFrom?: Moment;
}

/** How far a player has come in every mode. */
export interface PlayerProgress extends ModeProgress {
  /** The days on which the streak is built. */
  readonly streakDays: readonly ZonedDay[];
}

/** The channels of all that is stored. */
export interface RecordsContract extends VersusContract {
  /** A game with no step and nothing to redo is not kept, but the assistance in it is still noted. */
  'session.save': { request: SessionUpdate; reply: null };
  /** Games that have not ended, and puzzles in which a death can be undone, the latest first. */
  'session.list': { request: ForPlayer & { offset: number }; reply: ListPage<SessionRow> };
  /** Loads that session, or the latest unfinished game on that maze, or with neither given the latest game. */
  'session.load': {
    request: ForPlayer & { job: JobId; session?: SessionId; maze?: MazeId };
    reply: SavedSession | null;
  };
  /**
   * The maze was shown in another game, so an unfinished first attempt at it in fog no longer ranks in its level's
   * table.
   */
  'session.noteSeen': { request: { maze: MazeId }; reply: null };
  'session.rename': { request: { session: SessionId; name: string }; reply: null };
  /** Keeping a maze again changes nothing. `name` is for one that has no name yet. */
  'library.keep': { request: { maze: MazeId; name: string }; reply: null };
  'library.list': { request: LibraryQuery; reply: ListPage<LibraryRow> };
  /** Opens a stored maze, under its name in the library. */
  'library.load': { request: { job: JobId; maze: MazeId }; reply: OpenMaze };
  'library.change': { request: { maze: MazeId; name?: string; favourite?: boolean }; reply: null };
  /** `rules` and `monsters` choose the runs that count for the levels. */
  'progress.get': { request: ForPlayer & { rules: RuleSet; monsters: boolean }; reply: PlayerProgress };

  'player.list': { request: Record<string, never>; reply: Roster };
  /** Adds the player, if the name is new, and chooses them unless `keepsCurrent` is set. */
  'player.add': { request: { name: string; keepsCurrent?: boolean }; reply: null };
  'player.choose': { request: { player: PlayerId }; reply: null };
  'player.rename': { request: { player: PlayerId; name: string }; reply: null };
  /** Whether their runs on that maze count as assisted already. */
  'player.hadHelp': { request: ForPlayer & { maze: MazeId }; reply: boolean };
  /** The only way to delete anything, so that every deletion can be undone. */
  'bin.put': { request: BinItem; reply: null };
  'bin.takeBack': { request: BinItem; reply: null };
  /** The latest first. Of games, only that player's. */
  'bin.list': { request: ForPlayer & { kind: BinKind }; reply: readonly BinRow[] };
  /** Fails if the database cannot be written. */
  'store.check': { request: Record<string, never>; reply: null };
  /** The latest first. */
  'store.backups': { request: Record<string, never>; reply: readonly BackupRow[] };
  /** If no backup is named, restores the one of `StoreStatus.backupFrom`. The page must then reload. */
  'store.restoreBackup': { request: { backup?: string }; reply: null };
}
