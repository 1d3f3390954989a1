import { expect, test } from 'vitest';
import { AWKWARD_NAMES, Copy, fault } from '../../support/store-rig';

const ORDER = { title: 'Fun', count: 3, paper: 'a4', perPage: 4, seed: '1', shapes: true, answers: true };
const PICTURE = { width: 1, height: 1, channels: 3, samples: Uint8Array.of(255, 0, 0) };

const titles = async (copy: Copy) => (await copy.ask('book.list', { offset: 0 })).rows.map(({ title }) => title);

test('a kept book gives the same page after a restart, though its maze was never in the library', async () => {
  const first = new Copy();
  const own = await first.ask('book.copyMaze', { maze: (await first.open({ name: 'Mine' })).id });
  const changes = { sequence: ['2', '0'], rerolls: { 0: 2 }, replacements: { 1: own } };
  const order = { ...ORDER, title: AWKWARD_NAMES[0], startPicture: PICTURE, changes };
  const before = await first.ask('export.bookPage', { job: 1, order, page: 0 });
  const { id } = await first.ask('book.save', { order });

  const second = first.restart();
  expect((await second.ask('book.list', { offset: 0 })).rows).toMatchObject([{ id, title: order.title, mazes: 3 }]);
  const loaded = await second.ask('book.load', { book: id });
  expect(loaded.order).toEqual(order);
  expect(await second.ask('export.bookPage', { job: 1, order: loaded.order, page: 0 })).toEqual(before);
  expect(before.items.map(({ text }) => text)).toContain('Mine');
});

test('a change from a window with an old copy becomes a second book', async () => {
  const copy = new Copy();
  const basis = await copy.ask('book.save', { order: ORDER });
  for (const title of ['One', 'Other']) await copy.ask('book.save', { order: { ...ORDER, title }, basis });
  expect((await titles(copy)).sort()).toEqual(['One', 'Other']);
});

test('a deleted book waits in the bin for thirty days', async () => {
  const copy = new Copy();
  const item = { kind: 'book', id: (await copy.ask('book.save', { order: ORDER })).id };
  await copy.ask('bin.put', item);
  expect(await titles(copy)).toEqual([]);
  expect(await copy.ask('bin.list', { kind: 'book' })).toMatchObject([{ ...item, name: 'Fun' }]);
  const later = copy.restartLater(29);
  await later.ask('bin.takeBack', item);
  expect(await titles(later)).toEqual(['Fun']);
  await later.ask('bin.put', item);
  expect(later.restartLater(31).count('books')).toBe(0);
});

test('a damaged book is refused, and can still be listed and deleted', async () => {
  const copy = new Copy();
  const { id } = await copy.ask('book.save', { order: ORDER });
  copy.sql("UPDATE books SET packed = x'c1'");
  await expect(copy.ask('book.load', { book: id })).rejects.toMatchObject(fault('store.damagedRecord'));
  expect(await titles(copy)).toEqual(['Fun']);
  await copy.ask('bin.put', { kind: 'book', id });
  expect(await titles(copy)).toEqual([]);
});
