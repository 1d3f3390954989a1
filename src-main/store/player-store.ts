import { z } from 'zod';
import type { PlayerId } from '#shared/game/ids';
import type { Player, Roster } from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';
import { fold } from '#shared/util/fold';
import type { Sql } from './database';
import { checked, validRows } from './rows';
import { count } from './schemas';

const stored = z.object({ id: count, name: z.string() });
const PRESENT = 'SELECT id, name FROM players WHERE NOT removed';
const LAST_CHOSEN_FIRST = 'ORDER BY chosen DESC, id';

/** For a query on `scores`: a removed player's wins leave the tables with them, and come back with them. */
export const BY_PRESENT_PLAYER = 'player NOT IN (SELECT id FROM players WHERE removed)';

/** The players on this machine. There is always at least one, who may have no name. Names are unique. */
export class PlayerStore {
  constructor(private readonly sql: Sql) {}

  list(): Roster {
    return validRows(stored, this.sql.all(`${PRESENT} ${LAST_CHOSEN_FIRST}`));
  }

  /** That player. If none is given, or a restored backup lacks them, the player who was chosen last. */
  find(id?: PlayerId): Player {
    const named = id === undefined ? undefined : this.sql.get('SELECT id, name FROM players WHERE id = ?', id);
    return checked(stored, named ?? this.sql.get(`${PRESENT} ${LAST_CHOSEN_FIRST} LIMIT 1`));
  }

  called(name: string): PlayerId | undefined {
    return stored.safeParse(this.sql.get(`${PRESENT} AND name_key = ?`, fold(name))).data?.id;
  }

  /** Adds the player and chooses them. If the name exists, that player is chosen. */
  add(name: string): PlayerId {
    const id = this.findOrAdd(name);
    this.choose(id);
    return id;
  }

  findOrAdd(name: string): PlayerId {
    const insert = 'INSERT INTO players (name, name_key) VALUES (?, ?)';
    return this.called(name) ?? Number(this.sql.run(insert, name, fold(name)).lastInsertRowid);
  }

  choose(id: PlayerId): void {
    const update = 'UPDATE players SET chosen = 1 + (SELECT max(chosen) FROM players) WHERE id = ? AND NOT removed';
    if (this.sql.run(update, id).changes === 0) throw new UserError('store.gone');
  }

  rename(id: PlayerId, name: string): void {
    this.checkIsFree(name, id);
    const { changes } = this.sql.run('UPDATE players SET name = ?, name_key = ? WHERE id = ?', name, fold(name), id);
    if (changes === 0) throw new UserError('store.gone');
  }

  checkIsFree(name: string, forPlayer: PlayerId): void {
    if ((this.called(name) ?? forPlayer) === forPlayer) return;
    throw new UserError(name ? 'store.nameTaken' : 'store.namelessTaken', { name });
  }
}
