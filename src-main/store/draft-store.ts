import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { PlayerId } from '#shared/game/ids';
import type { DraftId, DraftRow, StoredDraft } from '#shared/ipc/editing';
import { UserError } from '#shared/text/user-error';
import type { Sql } from './database';
import { wordsFromBytes, wordsToBytes } from './log-codec';
import { type PackedMaze, unpackMaze } from './maze-codec';
import { checked, flag, validRows } from './rows';
import { bytes, count, mazeId } from './schemas';
import { isStale } from './stale-guard';
import { packPieces, packThumbnail, storedPieces, unpackThumbnail } from './thumbnails';

const stored = z.object({ draft: count, id: mazeId, packed: bytes, way: bytes, isOpen: flag, savedAt: count });
type Row = z.output<typeof stored>;

const DRAFTS = 'SELECT id AS draft, maze AS id, packed, way, open AS isOpen, saved_at AS savedAt FROM drafts';
const OF_PLAYER = `${DRAFTS} WHERE player = ? ORDER BY saved_at DESC`;
/** The current time, but later than every other draft, even if the clock has been set back. */
const LATEST = 'max(?, (SELECT coalesce(max(saved_at), 0) + 1 FROM drafts))';

/** A stored draft as one page last read or wrote it. */
export interface DraftBasis {
  readonly draft: DraftId;
  readonly digest: string;
}

export type PackedDraft = PackedMaze & Omit<StoredDraft, 'maze'>;

/** Unsaved work in the editor. A player has one draft, and one more for each window that changed a stale copy of it. */
export class DraftStore {
  constructor(private readonly sql: Sql) {}

  /** `isBeside` is true if it became a new draft beside another. */
  save(player: PlayerId, work: PackedDraft, basis?: DraftBasis): { basis: DraftBasis; isBeside: boolean } {
    const content = { packed: work.packed, way: wordsToBytes(work.way) };
    const digest = digestOf(content);
    const values = [work.id, content.packed, content.way, Number(work.isOpen), Date.now()];
    if (basis?.digest === digest) {
      // This page has not changed the draft, so it needs no copy beside a newer one.
      if (this.isCurrent(player, basis))
        this.sql.run('UPDATE drafts SET open = ? WHERE id = ?', Number(work.isOpen), basis.draft);
      return { basis, isBeside: false };
    }
    if (basis && this.isCurrent(player, basis)) {
      const update = `UPDATE drafts SET maze = ?, packed = ?, way = ?, open = ?, saved_at = ${LATEST} WHERE id = ?`;
      this.sql.run(update, values, basis.draft);
      return { basis: { draft: basis.draft, digest }, isBeside: false };
    }
    const isBeside = this.rowsOf(player).length > 0;
    const insert = `INSERT INTO drafts (maze, packed, way, open, saved_at, player) VALUES (?, ?, ?, ?, ${LATEST}, ?)`;
    return { basis: { draft: Number(this.sql.run(insert, values, player).lastInsertRowid), digest }, isBeside };
  }

  /** Deletes the draft, unless another window has changed it since. */
  drop(player: PlayerId, basis: DraftBasis): void {
    if (this.isCurrent(player, basis)) this.sql.run('DELETE FROM drafts WHERE id = ?', basis.draft);
  }

  /** The latest. A draft is small enough to be unpacked on this thread. */
  load(player: PlayerId): { draft: StoredDraft; basis: DraftBasis } | undefined {
    const found = this.sql.get(OF_PLAYER, player);
    if (found === undefined) return undefined;
    const row = checked(stored, found);
    const draft = { maze: unpackMaze(row).data, way: wordsFromBytes(Buffer.from(row.way)), isOpen: row.isOpen };
    return { draft, basis: basisOf(row) };
  }

  /** The latest first. */
  list(player: PlayerId, basis?: DraftBasis): DraftRow[] {
    return this.rowsOf(player).flatMap((row) => summaryOf(row, !isStale(basis, basisOf(row))) ?? []);
  }

  /** Makes it the one that `load` gives, and that the next start opens. */
  choose(player: PlayerId, draft: DraftId): void {
    const update = `UPDATE drafts SET open = 1, saved_at = ${LATEST} WHERE id = ? AND player = ?`;
    if (this.sql.run(update, Date.now(), draft, player).changes === 0) throw new UserError('store.gone');
  }

  private isCurrent(player: PlayerId, basis: DraftBasis): boolean {
    const row = stored.safeParse(
      this.sql.get(`${DRAFTS} WHERE drafts.id = ? AND player = ?`, basis.draft, player),
    ).data;
    return !isStale(basis, row && basisOf(row));
  }

  private rowsOf(player: PlayerId): Row[] {
    return validRows(stored, this.sql.all(OF_PLAYER, player));
  }
}

function digestOf({ packed, way }: Pick<Row, 'packed' | 'way'>): string {
  return createHash('sha256').update(packed).update(way).digest('hex');
}

function basisOf(row: Row): DraftBasis {
  return { draft: row.draft, digest: digestOf(row) };
}

/** Undefined if it is damaged. */
function summaryOf(row: Row, isLoaded: boolean): DraftRow | undefined {
  try {
    const { data } = unpackMaze(row);
    const { name = '', width, height } = data;
    const shown = unpackThumbnail(data, packThumbnail(data));
    const pieces = storedPieces.parse(packPieces(data));
    const maze = shown && { id: row.id, name, width, height, ...shown, pieces, fogged: false };
    return maze && { draft: row.draft, savedAt: row.savedAt, maze, isLoaded };
  } catch {
    return undefined;
  }
}
