import { createHash } from 'node:crypto';
import { encode } from '@msgpack/msgpack';
import type { BookRequest } from '#shared/ipc/exchange';
import type { MazeData } from '#shared/maze/maze';
import { Arrangement, type OwnMaze } from '#shared/print/arrangement';
import type { BookOrder } from '#shared/print/book';
import { Book, checkOrder } from '../print/book/book';
import type { BookMazes } from '../print/book/book-mazes';
import { Pagination } from '../print/book/pagination';
import { unpackMaze } from '../store/maze-codec';

const unpacked = (maze: OwnMaze): MazeData => unpackMaze(maze).data;

/** Unpacks the user's own mazes, and turns the changes to single mazes into the book's entries. */
export function bookOrderOf(request: BookRequest, unpack = unpacked): BookOrder {
  const { include = [], changes, ...settings } = request;
  const { keys, original } = new Arrangement(request);
  const entries = keys.map((key) => {
    const replacement = changes?.replacements?.[key];
    return {
      index: original.indexOf(key),
      reroll: changes?.rerolls?.[key],
      replacement: replacement && unpack(replacement),
    };
  });
  return { ...settings, include: include.map(unpack), entries: changes && entries };
}

/** Remembers the mazes of the book that a worker previewed last, so that moving one makes none of them again. */
export class BookPreviews {
  private last?: { readonly settings: string; readonly own: Map<string, MazeData>; mazes?: BookMazes };

  open(request: BookRequest): Book {
    const settings = digestOf({
      ...request,
      changes: undefined,
      title: undefined,
      author: undefined,
      cover: undefined,
    });
    if (this.last?.settings !== settings) this.last = { settings, own: new Map() };
    const { last } = this;
    const order = checkOrder(
      bookOrderOf(request, (maze) => {
        const key = digestOf(maze);
        const data = last.own.get(key) ?? unpacked(maze);
        last.own.set(key, data);
        return data;
      }),
    );
    last.mazes ??= Pagination.mazesOf(order);
    return new Book(order, last.mazes);
  }
}

function digestOf(value: object): string {
  return createHash('sha256')
    .update(encode(value, { ignoreUndefined: true, sortKeys: true }))
    .digest('hex');
}
