import { z } from 'zod';
import type { Sql } from '#main/store/database';
import { rowOf, SCORE_COLUMNS, SCORES_JOINED, scoreColumns } from '#main/store/leaderboard';
import { MAZE_NAME } from '#main/store/maze-store';
import { orAbsent, validRows } from '#main/store/rows';
import { bytes, count } from '#main/store/schemas';
import { sizeOfTiled } from '#main/store/thumbnails';
import type { PlayerId } from '#shared/game/ids';
import { LEVELS } from '#shared/game/levels';
import { MEDALS, medalsIn } from '#shared/game/medals';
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
      ...rowOf(row, 0),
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
  // The best win of a day comes last, so it is the one that stays in the map.
  const dailies = wins('day IS NOT NULL ORDER BY assisted DESC, time DESC');
  return {
    levels: LEVELS.flatMap(({ number }) =>
      bestsOf(
        atLevels.filter(({ level }) => level === number),
        rules,
      ),
    ),
    dailyMazes: [...new Map(dailies.map((one) => [one.day, { ...one, day: one.day ?? '' }])).values()],
    latest: wins(`true ORDER BY scores.id DESC LIMIT ${LATEST}`),
  };
}

/** From one level's wins, the fastest first. */
function bestsOf(wins: readonly Win[], rules: RuleSet): LevelBests | [] {
  const [fastest] = wins;
  if (!fastest?.level) return [];
  const perfect = wins.find(({ medals }) => medalsIn(rules).every((medal) => medals.includes(medal)));
  const medals = MEDALS.filter((medal) => wins.some((one) => one.medals.includes(medal)));
  return { level: fastest.level, fastest, perfect, medals };
}
