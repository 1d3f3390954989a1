import { z } from 'zod';
import { isDay, today, type ZonedDay } from '#shared/game/daily';
import type { PlayerId } from '#shared/game/ids';
import type { Sql } from './database';
import { orAbsent, validRows } from './rows';

const mark = z.object({ day: z.string().refine(isDay), zone: orAbsent(z.int()) });

/** The days that count for each player's streak. */
export class StreakStore {
  constructor(private readonly sql: Sql) {}

  /** `name` is a maze's day, a puzzle's id or a seed. It counts only if it is a date, and not in the future. */
  noteSolved(player: PlayerId, name: string | undefined): void {
    if (name === undefined || !isDay(name) || name > today()) return;
    const values = [player, name, new Date().getTimezoneOffset()];
    this.sql.run('INSERT OR IGNORE INTO streak_days (player, day, zone) VALUES (?, ?, ?)', values);
  }

  daysOf(player: PlayerId): ZonedDay[] {
    return validRows(mark, this.sql.all('SELECT day, zone FROM streak_days WHERE player = ? ORDER BY day', player));
  }
}
