import { expect, test } from 'vitest';
import { Arrangement } from '#shared/print/arrangement';

const OWN = { id: 'a'.repeat(32), packed: Uint8Array.of(1) };

test('changes outlive settings that leave their mazes out, and new mazes join at either end', () => {
  let changes = {};
  const book = (count: number, rest = {}) => new Arrangement({ count, changes, ...rest });
  changes = book(4).move('3', 0);
  changes = book(4).remove('1');
  changes = book(4).replace('3', OWN);
  expect(book(4)).toMatchObject({ keys: ['3', '0', '2'], ownIds: [OWN.id], leftOut: 0 });
  expect(book(2)).toMatchObject({ keys: ['0'], ownIds: [], leftOut: 1 });
  expect(book(Number.NaN).keys).toEqual([]);
  expect(book(5, { text: 'Ann' })).toMatchObject({ keys: ['word', '3', '0', '2', '4'], ownIds: [OWN.id] });
});

test('an included maze that was removed can be included again', () => {
  const book = (changes) => new Arrangement({ count: 1, include: [OWN], changes });
  const removed = book({}).remove(OWN.id);
  expect(book(removed).keys).toEqual(['0']);
  expect(book(book(removed).forget(OWN.id)).keys).toEqual([OWN.id, '0']);
});
