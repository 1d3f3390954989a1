import { z } from 'zod';
import type { ListPage, PlayerId, ScoreId } from '#shared/game/ids';
import { type Medal, medalsAmong, medalsOf } from '#shared/game/medals';
import type { Ranking, ScoreRow, ScoreTableId } from '#shared/modes/maze/scores';
import type { Sql } from './database';
import { BY_PRESENT_PLAYER } from './player-store';
import { checked, flag, orAbsent, PAGE_LIMIT, pageOf, validRows } from './rows';
import { control, count, level, mazeId, rules } from './schemas';

export const scoreColumns = z.object({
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
const levelled = z.object({ level });
const timed = z.object({ time: count });

export const SCORE_COLUMNS = `scores.id AS score, maze, level, rules, monsters, fog, control, time, scores.steps, health,
    (SELECT name FROM players WHERE players.id = scores.player) AS player,
    walls AS wallsPassed, set_at AS setAt, pars.steps AS par, shortest_walks.steps AS shortestWalk`;
export const SCORES_JOINED =
  'scores LEFT JOIN pars USING (maze, rules, monsters) LEFT JOIN shortest_walks USING (maze)';
const SCORES = `SELECT ${SCORE_COLUMNS} FROM ${SCORES_JOINED}`;

export function rowOf(entry: z.output<typeof scoreColumns>, rank?: number): ScoreRow {
  const { score, maze, player, control, time, steps, par, health, setAt } = entry;
  return {
    score,
    rank: control === 'assisted' ? undefined : rank,
    maze,
    player,
    control,
    time,
    steps,
    par,
    health,
    setAt,
    medals: medalsOf(entry, entry),
  };
}

/** The table of its level if it qualifies, and otherwise that of its maze. */
function tableOf({ maze, level, rules, monsters, fog, control }: z.output<typeof scoreColumns>): ScoreTableId {
  const scope = level === undefined ? { maze } : { level };
  return { scope, rules, monsters, fog, control: control === 'assisted' ? 'assisted' : 'unaided' };
}

function scopeColumnOf({ scope }: ScoreTableId): [column: string, id: number | string] {
  return 'level' in scope ? ['level', scope.level] : ['maze', scope.maze];
}

/** Each of the four possible conditions has an index, which also gives the order. */
function filterOf(table: ScoreTableId): { where: string; values: unknown[] } {
  const { rules, monsters, fog = false, control } = table;
  const [column, id] = scopeColumnOf(table);
  const [kind, value] = control === 'unaided' ? ['assisted', 0] : ['control', control];
  return {
    where: `WHERE ${column} = ? AND rules = ? AND monsters = ? AND fog = ? AND ${kind} = ? AND ${BY_PRESENT_PLAYER}`,
    values: [id, rules, Number(monsters && rules !== 'classic'), Number(fog), value],
  };
}

/** The tables, by time. Of two equal times the earlier ranks higher. */
export class Leaderboard {
  constructor(private readonly sql: Sql) {}

  list(table: ScoreTableId, offset: number): ListPage<ScoreRow> {
    const { where, values } = filterOf(table);
    const { rows, more } = pageOf(
      scoreColumns,
      this.sql.all(`${SCORES} ${where} ORDER BY time, id ${PAGE_LIMIT}`, values, offset),
    );
    return { rows: rows.map((entry, at) => rowOf(entry, offset + at + 1)), more };
  }

  /**
   * That table if it has entries, or else that of the latest win in its scope or, with `anywhere`, of any.
   * The player's own wins come before those of others, and unaided wins before assisted ones.
   */
  nearest(table: ScoreTableId, anywhere: boolean, player: PlayerId): ScoreTableId {
    if (this.list(table, 0).rows.length > 0) return table;
    const latest = (where: string, ...values: unknown[]): ScoreTableId | undefined => {
      const row = this.sql.get(
        `${SCORES} WHERE ${where} AND ${BY_PRESENT_PLAYER}
         ORDER BY scores.player = ? DESC, assisted, id DESC LIMIT 1`,
        values,
        player,
      );
      return scoreColumns.transform(tableOf).safeParse(row).data;
    };
    const [column, id] = scopeColumnOf(table);
    const near = latest(`${column} = ?`, id);
    if (near) return { ...near, scope: table.scope };
    return (anywhere && latest('true')) || table;
  }

  ranking(score: ScoreId): Ranking {
    const entry = checked(scoreColumns, this.sql.get(`${SCORES} WHERE id = ?`, score));
    const { time, shortestWalk } = entry;
    const table = tableOf(entry);
    const { where, values } = filterOf(table);
    const { ahead } = checked(
      tally,
      this.sql.get(`SELECT count(*) AS ahead FROM scores ${where} AND (time, id) < (?, ?)`, values, time, score),
    );
    const best = this.sql.get(
      `SELECT time FROM scores ${where} AND player = (SELECT player FROM scores WHERE id = ?) AND id != ?
       ORDER BY time LIMIT 1`,
      values,
      [score, score],
    );
    const played = levelled.safeParse(this.sql.get('SELECT level FROM score_logs WHERE score = ?', score)).data;
    const missedLevel = entry.level === undefined ? played?.level : undefined;
    const previousBest = timed.safeParse(best).data?.time;
    const medalsHeld = this.medalsHeld(missedLevel ? { ...table, scope: { level: missedLevel } } : table, score);
    return { table, row: rowOf(entry, ahead + 1), previousBest, medalsHeld, shortestWalk, missedLevel };
  }

  /** The medals that the winner of that score has in that table. */
  private medalsHeld(table: ScoreTableId, score: ScoreId): Medal[] {
    const { where, values } = filterOf(table);
    const query = `${SCORES} ${where} AND scores.player = (SELECT player FROM scores WHERE id = ?)`;
    return medalsAmong(validRows(scoreColumns, this.sql.all(query, values, score)).map((entry) => rowOf(entry)));
  }
}
