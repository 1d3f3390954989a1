import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { parseShareCode } from '#main/formats/share-code/share-code';
import { Book, bookPage, checkOrder } from '#main/print/book/book';

const ORDER = { title: 'Fun', count: 4, paper: 'a4', perPage: 1, seed: '1', shapes: true, answers: true, age: '6-8' };

const wordsOf = (sheet) => sheet.items.flatMap(({ text }) => text ?? []);
const codesOf = (sheet) => wordsOf(sheet).filter((text) => /^\w+(-\w+)+$/.test(text));
const pagesOf = (order) => [...new Book(checkOrder(order)).pages()];
const entriesOf = (...indices) => indices.map((index) => ({ index }));
/** All but the numbers, and the dots that follow them on their line. */
const artOf = ({ items }) => items.filter(({ text, stroke }) => !/^(Maze|Page) \d/.test(text) && stroke !== '#5c5c5c');
const trailsOf = ({ items }) => items.filter(({ stroke }) => stroke === '#f26b1d').map(({ d }) => d);

test('a moved maze keeps its story and walls, and its number and answer follow it', () => {
  const [before, after] = [ORDER, { ...ORDER, entries: entriesOf(3, 0, 2) }].map(pagesOf);
  expect(after.slice(0, 3).map(artOf)).toEqual([3, 0, 2].map((page) => artOf(before[page])));
  expect(wordsOf(after[0])).toEqual(expect.arrayContaining(['Maze 1', 'Page 1 of 4']));
  const [alone] = trailsOf(pagesOf({ ...ORDER, entries: entriesOf(3) })[1]);
  expect(trailsOf(after[3])).toHaveLength(3);
  expect(trailsOf(after[3])[0]).toBe(alone);
  expect(trailsOf(after[3])[2]).toBe(trailsOf(before[4])[2]);
});

test('a reroll or a replacement changes that maze and its answer, and no other', () => {
  const order = { ...ORDER, count: 3, text: 'Al' };
  const replacement = { ...makeMaze({ generator: 'prim', seed: '1', width: 7, height: 7 }).data, name: 'Mine' };
  const before = pagesOf(order);
  for (const change of [
    { index: 0, reroll: 1 },
    { index: 2, reroll: 1 },
    { index: 1, replacement },
  ]) {
    const after = pagesOf({ ...order, entries: entriesOf(0, 1, 2, 3).with(change.index, change) });
    const changed = (one, other) => [0, 1, 2, 3].filter((at) => JSON.stringify(one[at]) !== JSON.stringify(other[at]));
    expect(changed(before, after)).toEqual([change.index]);
    expect(changed(trailsOf(before[4]), trailsOf(after[4]))).toEqual([change.index]);
  }
});

test('rerolls of the smallest mazes repeat neither each other nor the rest', () => {
  const order = {
    ...ORDER,
    age: undefined,
    count: 12,
    perPage: 2,
    firstWidth: 4,
    lastWidth: 4,
    generator: 'binary-tree',
  };
  const rerolled = Array.from({ length: 24 }, (_, at) => ({ index: at % 12, reroll: Math.floor(at / 12) }));
  const codes = pagesOf({ ...order, answers: false, entries: rerolled }).flatMap(codesOf);
  expect(new Set(codes.map((code) => makeMaze(parseShareCode(code)).grid.cells.join())).size).toBe(24);
});

test('removing mazes until the margins narrow leaves the others as they were', () => {
  const order = { ...ORDER, age: undefined, bound: true, answers: false, count: 150, firstWidth: 40, lastWidth: 40 };
  const entries = entriesOf(...Array(140).keys());
  expect(codesOf(bookPage({ ...order, entries }, 2))).toEqual(codesOf(bookPage(order, 2)));
});
