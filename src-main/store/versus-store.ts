import { z } from 'zod';
import type { PlayedRound, VersusRecords } from '#shared/ipc/versus';
import { KEY_SETS } from '#shared/versus/controllers';
import { COURSE_SIZES } from '#shared/versus/course';
import { Match, SEATS } from '#shared/versus/match';
import type { Sql } from './database';
import { json, validRows } from './rows';
import { count, player, rules } from './schemas';

const seat = z.literal(SEATS);
const entrant = z.strictObject({
  seat,
  controller: z.union([z.enum(KEY_SETS), count]).optional(),
  player,
  wins: count,
  pace: z.number().nonnegative(),
});
const match = z.strictObject({
  choices: z.strictObject({ rules, size: z.enum(COURSE_SIZES), headStart: z.boolean() }),
  rounds: count,
  entrants: z
    .array(entrant)
    .min(2)
    .refine((all) => new Set(all.map((one) => one.seat)).size === all.length, 'expected one racer in each seat'),
});
export const playedRound = z.strictObject({ round: z.guid(), winners: z.array(seat).max(SEATS.length), match });

const lastRow = z.object({ state: json(match) });
const tally = z.object({
  player: count,
  name: z.string(),
  matches: count,
  matchesWon: count,
  rounds: count,
  roundsWon: count,
});

const TALLIES = `
  SELECT player, name, count(won_match) AS matches, coalesce(sum(won_match), 0) AS matchesWon,
    count(*) AS rounds, sum(won_round) AS roundsWon
  FROM versus_rounds JOIN players ON players.id = player WHERE NOT removed
  GROUP BY player ORDER BY matchesWon DESC, roundsWon DESC, player`;

/** The rounds of races between people, and the score of the latest match. */
export class VersusStore {
  constructor(private readonly sql: Sql) {}

  addRound({ round, winners, match: data }: PlayedRound): void {
    const { winner } = new Match(data);
    for (const one of data.entrants) {
      if (one.player === undefined) continue;
      const row = [round, one.player, Number(winners.includes(one.seat)), winner ? Number(winner === one) : null];
      this.sql.run(
        'INSERT OR IGNORE INTO versus_rounds (round, player, won_round, won_match) VALUES (?, ?, ?, ?)',
        row,
      );
    }
    this.sql.run('INSERT OR REPLACE INTO versus_match (id, state) VALUES (1, ?)', JSON.stringify(data));
  }

  records(): VersusRecords {
    const lastMatch = lastRow.safeParse(this.sql.get('SELECT state FROM versus_match')).data?.state;
    return { tallies: validRows(tally, this.sql.all(TALLIES)), ...(lastMatch && { lastMatch }) };
  }
}
