import { z } from 'zod';
import type { Sql } from '#main/store/database';
import { rowOf, SCORE_COLUMNS, SCORES_JOINED, scoreColumns } from '#main/store/leaderboard';
import { MAZE_NAME } from '#main/store/maze-store';
import { orAbsent, validRows } from '#main/store/rows';
import { bytes, count } from '#main/store/schemas';
import { sizeOfTiled } from '#main/store/thumbnails';
import type { ZonedDay } from '#shared/game/daily';
import type { PlayerId } from '#shared/game/ids';
import { LEVELS } from '#shared/game/levels';
import { medalsAmong, medalsOfWay } from '#shared/game/medals';
import type { RuleSet } from '#shared/game/rules';
import type { MazeProgress } from '#shared/modes/maze/mode';
import type { LevelBests, Win } from '#shared/modes/maze/scores';

const LATEST = 8;

const win = scoreColumns
  .extend({
    name: z.string(),
    day: orAbsent(z.string()),
    zone: orAbsent(z.int()),
    width: count,
    height: count,
    thumbnail: orAbsent(bytes),
  })
  .transform(
    (row): Win => ({
      ...rowOf(row),
      rules: row.rules,
      level: row.level,
      name: row.name,
      day: row.day,
      zone: row.zone,
      ...(row.thumbnail && { size: sizeOfTiled(row, row.thumbnail) }),
    }),
  );

/** What a player's wins add up to. `rules` and `monsters` choose the wins that count for the levels. */
export function mazeProgressOf(sql: Sql, player: PlayerId, rules: RuleSet, monsters: boolean): MazeProgress {
  const wins = (which: string, values: readonly unknown[] = []): Win[] => {
    const query = `SELECT ${SCORE_COLUMNS}, ${MAZE_NAME} AS name, day, zone, width, height,
      CASE WHEN level IS NULL THEN thumbnail END AS thumbnail FROM ${SCORES_JOINED}
      JOIN mazes ON mazes.id = maze WHERE scores.player = ? AND ${which}`;
    return validRows(win, sql.all(query, player, values));
  };
  const terms = [rules, Number(monsters && rules === 'adventure')];
  const atLevels = wins('level IS NOT NULL AND rules = ? AND monsters = ? AND NOT assisted ORDER BY time', terms);
  const dailies = wins('day IS NOT NULL ORDER BY assisted, time');
  return {
    levels: LEVELS.flatMap(({ number }) =>
      bestsOf(
        atLevels.filter(({ level }) => level === number),
        rules,
      ),
    ),
    dailyMazes: bestOfEachDay(dailies),
    latest: wins(`true ORDER BY scores.id DESC LIMIT ${LATEST}`),
  };
}

/** From wins of daily mazes, the best first. */
function bestOfEachDay(wins: readonly Win[]): MazeProgress['dailyMazes'] {
  const best = new Map<string, Win & ZonedDay>();
  for (const win of wins) {
    const { day = '' } = win;
    const first = best.get(day) ?? win;
    if (first.rules === win.rules) best.set(day, { ...first, day, medals: medalsAmong([first, win]) });
  }
  return [...best.values()];
}

/** From one level's wins, the fastest first. */
function bestsOf(wins: readonly Win[], rules: RuleSet): LevelBests | [] {
  const [fastest] = wins;
  if (!fastest?.level) return [];
  const onFoot = wins.find(({ medals }) => medalsOfWay('onFoot', rules).every((medal) => medals.includes(medal)));
  return { level: fastest.level, fastest, onFoot, medals: medalsAmong(wins) };
}
