import { z } from 'zod';
import type { PlayerId } from '#shared/game/ids';
import { BIN_DAYS, type BinItem, type BinKind, type BinRow } from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';
import type { Sql } from './database';
import { MAZE_NAME } from './maze-store';
import type { PlayerStore } from './player-store';
import { orAbsent, validRows } from './rows';
import { count } from './schemas';
import { storedTerms, type TermsCodec } from './terms-codec';

const DAY_MS = 86_400_000;

const SOURCES: Readonly<Record<BinKind, { table: string; key: string; rows: string }>> = {
  game: {
    table: 'sessions',
    key: 'id',
    rows: `SELECT sessions.*, day, coalesce(nullif(sessions.name, ''), iif(level IS NULL, ${MAZE_NAME}, '')) AS title
      FROM sessions JOIN mazes ON mazes.id = maze WHERE player = :player`,
  },
  maze: {
    table: 'library',
    key: 'maze',
    rows: 'SELECT maze AS id, name AS title, removed FROM library',
  },
  book: {
    table: 'books',
    key: 'id',
    rows: 'SELECT id, title, removed FROM books',
  },
  player: {
    table: 'players',
    key: 'id',
    rows: 'SELECT id, name AS title, removed FROM players',
  },
};

const listed = z.object({
  id: z.union([z.string(), count]),
  title: z.string(),
  day: orAbsent(z.string()).optional(),
  terms: storedTerms.optional(),
  removed: count,
});

/** Deleting only marks a row, so that it can be undone. */
export class Bin {
  constructor(
    private readonly sql: Sql,
    private readonly players: PlayerStore,
    private readonly codec: TermsCodec,
  ) {}

  put(item: BinItem): void {
    this.mark(item, Date.now());
    if (this.players.list().length === 0) throw new UserError('store.lastPlayer');
  }

  takeBack(item: BinItem): void {
    if (item.kind === 'player') {
      const { id, name } = this.players.find(Number(item.id));
      this.players.checkIsFree(name, id);
    }
    this.mark(item, 0);
  }

  list(kind: BinKind, player: PlayerId): BinRow[] {
    const rows = this.sql.all(`SELECT * FROM (${SOURCES[kind].rows}) WHERE removed ORDER BY removed DESC`, { player });
    const decoded = kind === 'game' ? rows.map((row) => this.codec.withTerms(row)) : rows;
    return validRows(listed, decoded).map(({ title, removed, ...row }) => ({
      ...row,
      kind,
      name: title,
      deletedAt: removed,
    }));
  }

  /** Deletes old games, mazes and books for good. Players stay, since their wins would be lost with them. */
  dropOld(): void {
    for (const { table } of [SOURCES.game, SOURCES.maze, SOURCES.book]) {
      this.sql.run(`DELETE FROM ${table} WHERE removed BETWEEN 1 AND ?`, Date.now() - BIN_DAYS * DAY_MS);
    }
  }

  private mark({ kind, id }: BinItem, removed: number): void {
    const { table, key } = SOURCES[kind];
    const { changes } = this.sql.run(`UPDATE ${table} SET removed = ? WHERE ${key} = ?`, removed, id);
    if (changes === 0) throw new UserError('store.gone');
  }
}
