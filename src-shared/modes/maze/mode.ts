import type { ZonedDay } from '#shared/game/daily';
import type { ForPlayer, JobId, ListPage, MazeId, OpenMaze, ScoreId, SessionId } from '#shared/game/ids';
import type { LevelNumber } from '#shared/game/levels';
import type { Mode } from '#shared/game/mode';
import type { Place } from '#shared/game/places';
import type { RuleSet } from '#shared/game/rules';
import type { BestWin } from '#shared/game/sent-page';
import { t } from '#shared/text/translate';
import type { LevelBests, Ranking, RecordedRun, ScoreRow, ScoreTableId, Win } from './scores';

/** A maze against the clock: a level, a daily maze, or any maze that the player brings. */
export interface MazeTerms {
  readonly mode: 'maze';
  readonly level?: LevelNumber;
}

export interface MazeProgress {
  /** Only those that have been won. */
  readonly levels: readonly LevelBests[];
  /** The best win of each day's maze, an unaided one if there is any, with the medals of all its wins. */
  readonly dailyMazes: readonly (Win & ZonedDay)[];
  readonly latest: readonly Win[];
}

export interface MazeChannels {
  /** Replays a session that was saved as won, and ranks it for its player. Repeating it adds no row. */
  'score.submit': { request: { session: SessionId }; reply: Ranking };
  'score.list': { request: { table: ScoreTableId; offset: number }; reply: ListPage<ScoreRow> };
  /**
   * That table if it has entries, or else the nearest one that has. With `anywhere`, it may be of another level or
   * maze.
   */
  'score.nearestTable': { request: ForPlayer & { table: ScoreTableId; anywhere: boolean }; reply: ScoreTableId };
  /** Watching an assisted run counts as assistance on its maze. */
  'score.replay': { request: ForPlayer & { job: JobId; score: ScoreId }; reply: { maze: OpenMaze; run: RecordedRun } };
  /** The player's quickest run on a maze, an unaided one if there is any. */
  'score.ghost': { request: ForPlayer & { maze: MazeId; rules: RuleSet }; reply: RecordedRun | null };
  /** The player's shortest win on a maze with all that it holds, an unaided one if there is any. */
  'score.fewestSteps': { request: ForPlayer & { maze: MazeId; rules: RuleSet }; reply: BestWin | null };
}

const LEVEL_PLACES: readonly Place[] = [
  'hedge',
  'dungeon',
  'temple',
  'cave',
  'ice',
  'forge',
  'temple',
  'dungeon',
  'hedge',
];

export const MAZE: Mode<MazeTerms> = {
  isTimed: true,
  undo: 'assisted',
  noProgress: { levels: [], dailyMazes: [], latest: [] } satisfies MazeProgress,
  nameOf: ({ level }) => level && t('level', { level }),
  placeOf: ({ level }) => level && LEVEL_PLACES[level - 1],
};
