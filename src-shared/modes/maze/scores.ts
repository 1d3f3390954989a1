import type { ZonedDay } from '#shared/game/daily';
import type { EventBatch } from '#shared/game/event-log';
import type { MazeId, Moment, ScoreId } from '#shared/game/ids';
import type { LevelNumber } from '#shared/game/levels';
import type { Medal } from '#shared/game/medals';
import type { RuleSet } from '#shared/game/rules';
import type { Control } from '#shared/game/run';
import type { Size } from '#shared/maze/size';

export interface ScoreTableId {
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
  /** An assisted run has none. */
  readonly rank?: number;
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

/** The rank of a win: in its level's table if it qualifies, and otherwise in its maze's. */
export interface Ranking {
  readonly table: ScoreTableId;
  readonly row: ScoreRow;
  /** Set for a win on a level's maze that may not enter that level's table. */
  readonly missedLevel?: LevelNumber;
  /** The player's best time in that table apart from this run. */
  readonly previousBest?: number;
  /** The medals of all the player's wins at that level or on that maze, on the same terms. */
  readonly medalsHeld: readonly Medal[];
  /** The steps of the shortest wall-free walk, if there is one. */
  readonly shortestWalk?: number;
}

export interface RecordedRun {
  readonly rules: RuleSet;
  readonly level?: LevelNumber;
  readonly player: string;
  readonly events: EventBatch;
}

/** A win, with its maze and rules. */
export interface Win extends Omit<ScoreRow, 'rank'>, Partial<ZonedDay> {
  readonly rules: RuleSet;
  readonly level?: LevelNumber;
  readonly name: string;
  /** Set for any maze but one floor of plain squares. */
  readonly size?: Size;
}

/** A player's best results at a level, among their unaided first attempts. */
export interface LevelBests {
  readonly level: LevelNumber;
  readonly fastest: Win;
  /** The fastest with every medal that is earned on foot. */
  readonly onFoot?: Win;
  /** The medals that were earned in any of those attempts. */
  readonly medals: readonly Medal[];
}
