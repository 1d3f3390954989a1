import { z } from 'zod';
import { LEVELS } from '#shared/game/levels';
import { MEDALS, medalsIn } from '#shared/game/medals';
import type { RuleSet } from '#shared/game/rules';
import type { LevelBests, Progress, PuzzleResult, Win } from '#shared/ipc/progress';
import type { PlayerId } from '#shared/ipc/records';
import type { Sql } from './database';
import { rowOf, SCORE_COLUMNS, SCORES_JOINED, scoreColumns } from './leaderboard';
import { MAZE_NAME } from './maze-store';
import { orAbsent, soundRows } from './rows';
import { bytes, count, puzzleId } from './schemas';
import { sizeOfTiled } from './thumbnails';

const LATEST = 8;

const result = z.object({ puzzle: puzzleId, stars: count, moves: count, par: count, zone: z.int() });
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

/** How far each player has come: their stars, and what their wins add up to. */
export class ProgressStore {
  constructor(private readonly sql: Sql) {}

  /** A solve that is no better changes nothing. */
  keep(player: PlayerId, { puzzle, stars, moves, par }: Omit<PuzzleResult, 'zone'>): void {
    this.sql.run(
      `INSERT INTO puzzle_results (player, puzzle, stars, moves, par, zone) VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET stars = excluded.stars, moves = excluded.moves
       WHERE (excluded.stars, -excluded.moves) > (stars, -moves)`,
      [player, puzzle, stars, moves, par, new Date().getTimezoneOffset()],
    );
  }

  of(player: PlayerId, rules: RuleSet, monsters: boolean): Omit<Progress, `expedition${string}` | 'streakDays'> {
    const terms = [rules, Number(monsters && rules === 'adventure')];
    const atLevels = this.wins(
      player,
      'level IS NOT NULL AND rules = ? AND monsters = ? AND NOT assisted ORDER BY time',
      terms,
    );
    // The best comes last, and so stays in the map.
    const dailies = this.wins(player, 'day IS NOT NULL ORDER BY assisted DESC, time DESC');
    return {
      puzzles: soundRows(result, this.sql.all('SELECT * FROM puzzle_results WHERE player = ?', player)),
      levels: LEVELS.flatMap(({ number }) =>
        bestsOf(
          atLevels.filter(({ level }) => level === number),
          rules,
        ),
      ),
      dailyMazes: [...new Map(dailies.map((one) => [one.day, { ...one, day: one.day ?? '' }])).values()],
      latest: this.wins(player, `true ORDER BY scores.id DESC LIMIT ${LATEST}`),
    };
  }

  private wins(player: PlayerId, which: string, values: readonly unknown[] = []): Win[] {
    const query = `SELECT ${SCORE_COLUMNS}, ${MAZE_NAME} AS name, day, zone, width, height,
        CASE WHEN level IS NULL THEN thumbnail END AS thumbnail
      FROM ${SCORES_JOINED} JOIN mazes ON mazes.id = maze WHERE scores.player = ? AND ${which}`;
    return soundRows(win, this.sql.all(query, player, values));
  }
}

/** From one level's wins, the fastest first. */
function bestsOf(wins: readonly Win[], rules: RuleSet): LevelBests | [] {
  const [fastest] = wins;
  if (!fastest?.level) return [];
  const perfect = wins.find(({ medals }) => medalsIn(rules).every((medal) => medals.includes(medal)));
  const medals = MEDALS.filter((medal) => wins.some((one) => one.medals.includes(medal)));
  return { level: fastest.level, fastest, perfect, medals };
}
