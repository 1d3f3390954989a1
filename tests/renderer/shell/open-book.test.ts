import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { Outbox } from '#renderer/host/outbox';
import { OpenBook } from '#renderer/shell/open-book';
import { Copy } from '../../support/store-rig';

function rig() {
  const copy = new Copy();
  const client = { call: (channel, request) => copy.ask(channel, request) };
  const outbox = new Outbox(client, (error) => expect.unreachable(String(error)));
  const rows = async () => (await outbox.settled().then(() => copy.ask('book.list', { offset: 0 }))).rows;
  return { book: new OpenBook(client, outbox, signal('en'), signal('a4')), rows };
}

test('hasty changes make one kept book each, and typing is undone at once', async () => {
  const { book, rows } = rig();
  expect(await rows()).toEqual([]);
  book.change({ count: 7 });
  for (const title of ['A', 'An', 'Ann']) book.field('title', '').onChange(title);
  book.undo();
  expect(book.order).toMatchObject({ title: 'Mazes', count: 7 });
  book.redo();
  const { order } = book;
  book.startNew();
  book.change({ title: 'Bob', count: Number.NaN });
  const kept = await rows();
  expect(kept.map(({ title }) => title)).toEqual(['Bob', 'Ann']);
  await book.open(kept[1].id);
  expect(book.order).toEqual(order);
});

test('a book of puzzles sets aside the choices that it cannot use', () => {
  const { book } = rig();
  book.change({ text: 'Ann', grid: 'hex', puzzles: 'easy' });
  expect([book.order.text, book.order.grid, book.order.age]).toEqual([undefined, undefined, undefined]);
  book.change({ puzzles: undefined });
  expect(book.order).toMatchObject({ text: 'Ann', grid: 'hex' });
});
