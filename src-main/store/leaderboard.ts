import { z } from 'zod';
import { medalsOf } from '../../src-shared/game/medals';
import type { Page, Ranking, ScoreId, ScoreRow, Table } from '../../src-shared/ipc/records';
import type { Sql } from './database';
import { fold } from './names';
import { checked, flag, orAbsent, PAGE_LIMIT, pageOf } from './rows';
import { control, count, level, mazeId, rules } from './shapes';

const stored = z.object({
  score: count,
  maze: mazeId,
  level: orAbsent(level),
  rules,
  monsters: flag,
  fog: flag,
  control,
  player: z.string(),
  time: count,
  steps: count,
  health: count,
  wallsPassed: count,
  setAt: count,
  par: orAbsent(count),
  shortestWalk: orAbsent(count),
});
const tally = z.object({ ahead: count });
const timed = z.object({ time: count });

const SCORES = `SELECT id AS score, maze, level, rules, monsters, fog, control, player, time, scores.steps, health,
    walls AS wallsPassed, set_at AS setAt, pars.steps AS par, shortest_walks.steps AS shortestWalk
  FROM scores LEFT JOIN pars USING (maze, rules, monsters) LEFT JOIN shortest_walks USING (maze)`;

function rowOf(entry: z.output<typeof stored>, rank: number): ScoreRow {
  const { score, maze, player, control, time, steps, par, health, setAt } = entry;
  return {
    score,
    rank,
    maze,
    player,
    control,
    time,
    steps,
    par,
    health,
    setAt,
    medals: medalsOf(entry, entry.shortestWalk),
  };
}

/** Each of the four forms matches one index, which also holds the order. */
function filterOf({ scope, rules, monsters, fog = false, control }: Table): { where: string; values: unknown[] } {
  const [place, id] = 'level' in scope ? ['level', scope.level] : ['maze', scope.maze];
  const [kind, value] = control === 'unaided' ? ['assisted', 0] : ['control', control];
  return {
    where: `WHERE ${place} = ? AND rules = ? AND monsters = ? AND fog = ? AND ${kind} = ?`,
    values: [id, rules, Number(monsters && rules !== 'classic'), Number(fog), value],
  };
}

/** The tables, by time. Of two equal times the earlier ranks higher. */
export class Leaderboard {
  constructor(private readonly sql: Sql) {}

  list(table: Table, offset: number): Page<ScoreRow> {
    const { where, values } = filterOf(table);
    const { rows, more } = pageOf(
      stored,
      this.sql.all(`${SCORES} ${where} ORDER BY time, id ${PAGE_LIMIT}`, values, offset),
    );
    return { rows: rows.map((entry, at) => rowOf(entry, offset + at + 1)), more };
  }

  ranking(score: ScoreId): Ranking {
    const entry = checked(stored, this.sql.get(`${SCORES} WHERE id = ?`, score));
    const { maze, level, rules, monsters, fog, time, shortestWalk } = entry;
    const scope = level === undefined ? { maze } : { level };
    const control = entry.control === 'assisted' ? 'assisted' : 'unaided';
    const table: Table = { scope, rules, monsters, fog, control };
    const { where, values } = filterOf(table);
    const { ahead } = checked(
      tally,
      this.sql.get(`SELECT count(*) AS ahead FROM scores ${where} AND (time, id) < (?, ?)`, values, time, score),
    );
    const best = this.sql.get(
      `SELECT time FROM scores ${where} AND player_key = ? AND id != ? ORDER BY time LIMIT 1`,
      values,
      [fold(entry.player), score],
    );
    return { table, row: rowOf(entry, ahead + 1), previousBest: timed.safeParse(best).data?.time, shortestWalk };
  }
}
