import type { Score } from '../expedition/journey';
import type { Plan } from '../expedition/plan';
import type { DayMark } from '../game/daily';
import type { EventBatch } from '../game/event-log';
import type { LevelNumber } from '../game/levels';
import type { Medal } from '../game/medals';
import type { PuzzleId } from '../game/puzzles';
import type { RuleSet } from '../game/rules';
import type { Size } from '../maze/size';
import type { JobId, OpenMaze } from './handles';
import type { ExpeditionTerms, ForPlayer, Moment, Page, ScoreRow, SessionId } from './records';

export interface OpenPuzzle {
  readonly maze: OpenMaze;
  readonly par: number;
}

/** A player's best solve: the most stars, and among those the fewest moves. */
export interface PuzzleResult {
  readonly puzzle: PuzzleId;
  readonly stars: number;
  readonly moves: number;
  readonly par: number;
  /** The machine's offset from UTC at the first solve, in minutes. */
  readonly zone: number;
}

/** A win, with what it was a win of. */
export interface Win extends Omit<ScoreRow, 'rank'>, Partial<DayMark> {
  readonly rules: RuleSet;
  readonly level?: LevelNumber;
  readonly name: string;
  /** Set for any maze but one floor of plain squares. */
  readonly size?: Size;
}

/** Of a player's unaided first attempts at a level. */
export interface LevelBests {
  readonly level: LevelNumber;
  readonly fastest: Win;
  /** The fastest with every medal. */
  readonly perfect?: Win;
  /** Earned in any of them. */
  readonly medals: readonly Medal[];
}

export interface OpenExpedition {
  /** Its first floor. */
  readonly maze: OpenMaze;
  readonly plan: Plan;
}

/** An expedition that has ended, and that main has played again. */
export interface ExpeditionResult extends Score {
  readonly session: SessionId;
  readonly seed: string;
  readonly player: string;
  /** Whether it was the player's first on that seed. No other is ranked. */
  readonly isFirst: boolean;
  readonly endedAt: Moment;
  readonly zone: number;
}

/** A deleted try can still be brought back. One that is over has ended, or has lost its rank for good. */
export const TRY_STATES = ['underWay', 'deleted', 'over'] as const;

/** A player's one ranked try at a seed. */
export interface ExpeditionTry {
  readonly seed: string;
  readonly state: (typeof TRY_STATES)[number];
}

export interface Progress {
  readonly puzzles: readonly PuzzleResult[];
  /** Only those that have been won. */
  readonly levels: readonly LevelBests[];
  /** The best win of each day's maze, an unaided one if there is any. */
  readonly dailyMazes: readonly (Win & DayMark)[];
  readonly latest: readonly Win[];
  /** First attempts, the best first. */
  readonly expeditions: readonly ExpeditionResult[];
  /** Those that can be taken up again, the latest first. */
  readonly expeditionsUnderWay: readonly ExpeditionTerms[];
  readonly expeditionTries: readonly ExpeditionTry[];
  /** The days on which the streak is built. */
  readonly streakDays: readonly DayMark[];
}

/** The channels for puzzles and expeditions, and for how far a player has come. */
export interface ProgressContract {
  'puzzle.open': { request: { job: JobId; puzzle: PuzzleId }; reply: OpenPuzzle };
  /** Finds it now, so that opening it later takes no time. */
  'puzzle.prepare': { request: { puzzle: PuzzleId }; reply: null };
  /** Replays a puzzle that was saved as won, and keeps its stars. Repeating it changes nothing. */
  'puzzle.submit': { request: { session: SessionId }; reply: null };
  'expedition.open': { request: { job: JobId; seed: string }; reply: OpenExpedition };
  /** Replays an expedition that was saved as won or lost, and keeps its score. Repeating it changes nothing. */
  'expedition.submit': { request: { session: SessionId }; reply: ExpeditionResult };
  /** Everyone's first attempts, the best first: at that seed, or at any. */
  'expedition.list': { request: { seed?: string; offset: number }; reply: Page<ExpeditionResult> };
  'expedition.log': { request: { session: SessionId }; reply: EventBatch };
  /** `rules` and `monsters` choose the runs that count for the levels. */
  'progress.get': { request: ForPlayer & { rules: RuleSet; monsters: boolean }; reply: Progress };
}
