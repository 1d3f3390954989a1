import { z } from 'zod';
import type { BooksContract } from '#shared/ipc/books';
import type { SchemasFor } from '../modes/common/mode';
import { idOf, packMaze } from '../store/maze-codec';
import { count, mazeId } from '../store/schemas';
import { bookRequest } from './exchange-schemas';
import type { HandlersOf } from './handlers';
import type { RecordServices } from './record-handlers';
import type { StoredMazes } from './stored-mazes';

export const BOOK_SCHEMAS: SchemasFor<BooksContract> = {
  'book.save': z.strictObject({
    basis: z.strictObject({ id: z.guid(), revision: count }).optional(),
    order: bookRequest,
  }),
  'book.load': z.strictObject({ book: z.guid() }),
  'book.list': z.strictObject({ offset: count }),
  'book.copyMaze': z.strictObject({ maze: mazeId }),
};

export function bookHandlers({ store, queue }: RecordServices, mazes: StoredMazes): HandlersOf<'book'> {
  return {
    'book.save': ({ order, basis }) =>
      queue.take(() => store.write(({ books }) => books.save(order, basis), 'buffered')),
    'book.load': ({ book }) => queue.take(() => store.read(({ books }) => books.load(book, bookRequest))),
    'book.list': ({ offset }) => queue.take(() => store.read(({ books }) => books.list(offset))),
    'book.copyMaze': async ({ maze }) => {
      const data = await mazes.findForExport(maze);
      // The copy leaves zlib's much larger buffer behind.
      return { id: idOf(data), packed: new Uint8Array(await packMaze(data)) };
    },
  };
}
