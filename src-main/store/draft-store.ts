import { z } from 'zod';
import type { StoredDraft } from '../../src-shared/ipc/editing';
import type { PlayerId } from '../../src-shared/ipc/records';
import type { Sql } from './database';
import { wordsFromBytes, wordsToBytes } from './log-codec';
import { type PackedMaze, unpackMaze } from './maze-codec';
import { checked, flag } from './rows';
import { bytes, mazeId } from './schemas';

const row = z.object({ id: mazeId, packed: bytes, way: bytes, isOpen: flag });

/** Each player's unsaved work in the editor. */
export class DraftStore {
  constructor(private readonly sql: Sql) {}

  save(player: PlayerId, { id, packed }: PackedMaze, { way, isOpen }: Omit<StoredDraft, 'maze'>): void {
    const query = 'INSERT OR REPLACE INTO drafts (player, maze, packed, way, open) VALUES (?, ?, ?, ?, ?)';
    this.sql.run(query, [player, id, packed, wordsToBytes(way), Number(isOpen)]);
  }

  drop(player: PlayerId): void {
    this.sql.run('DELETE FROM drafts WHERE player = ?', player);
  }

  /** A draft is small enough to be unpacked on this thread. */
  load(player: PlayerId): StoredDraft | undefined {
    const found = this.sql.get('SELECT maze AS id, packed, way, open AS isOpen FROM drafts WHERE player = ?', player);
    if (found === undefined) return undefined;
    const { way, isOpen, ...packed } = checked(row, found);
    return { maze: unpackMaze(packed).data, way: wordsFromBytes(Buffer.from(way)), isOpen };
  }
}
