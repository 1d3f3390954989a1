import { randomUUID } from 'node:crypto';
import { decode, ExtensionCodec, encode } from '@msgpack/msgpack';
import { z } from 'zod';
import type { ListPage } from '#shared/game/ids';
import type { BookId, BookRow, BookVersion } from '#shared/ipc/books';
import type { BookRequest } from '#shared/ipc/exchange';
import { Arrangement } from '#shared/print/arrangement';
import { UserError } from '#shared/text/user-error';
import type { Sql } from './database';
import { checked, PAGE_LIMIT, pageOf } from './rows';
import { bytes, count } from './schemas';

const listed = z.object({ id: z.guid(), title: z.string(), mazes: count, savedAt: count });
const stored = z.object({ revision: count, packed: bytes });

/** Each picture and maze is decoded into a buffer of its own, since a call is charged the whole buffer of each view. */
const extensionCodec = new ExtensionCodec();
extensionCodec.register({
  type: 0,
  encode: (value) => (value instanceof Uint8Array ? value : null),
  decode: (data) => new Uint8Array(data),
});

/** Kept books. Each is one row that holds its settings, pictures and own mazes as MessagePack. */
export class BookStore {
  constructor(private readonly sql: Sql) {}

  /** Overwrites only the revision that the page has seen, so that no window's work is lost. */
  save(order: BookRequest, basis?: BookVersion): BookVersion {
    const packed = encode(order, { extensionCodec, ignoreUndefined: true });
    const values = [order.title.trim(), new Arrangement(order).keys.length, Date.now(), packed];
    const update = `UPDATE books SET title = ?, mazes = ?, saved_at = ?, packed = ?, revision = revision + 1
      WHERE id = ? AND revision = ? AND NOT removed`;
    if (basis && this.sql.run(update, values, basis.id, basis.revision).changes > 0)
      return { id: basis.id, revision: basis.revision + 1 };
    const id = randomUUID();
    this.sql.run('INSERT INTO books (title, mazes, saved_at, packed, id) VALUES (?, ?, ?, ?, ?)', values, id);
    return { id, revision: 0 };
  }

  load(id: BookId, shape: z.ZodType<BookRequest>): { version: BookVersion; order: BookRequest } {
    const row = this.sql.get('SELECT revision, packed FROM books WHERE id = ? AND NOT removed', id);
    const { revision, packed } = checked(stored, row);
    try {
      return { version: { id, revision }, order: shape.parse(decode(packed, { extensionCodec })) };
    } catch {
      throw new UserError('store.damagedRecord');
    }
  }

  list(offset: number): ListPage<BookRow> {
    const query = `SELECT id, title, mazes, saved_at AS savedAt FROM books WHERE NOT removed
      ORDER BY saved_at DESC, rowid DESC ${PAGE_LIMIT}`;
    return pageOf(listed, this.sql.all(query, offset));
  }
}
