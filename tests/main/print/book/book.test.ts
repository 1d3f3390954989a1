import { expect, test } from 'vitest';
import { analyse } from '#main/engine/analysis/analyse';
import { makeMaze } from '#main/engine/making/make-maze';
import { OUTLINES } from '#main/engine/making/outlines';
import { parseShareCode } from '#main/formats/share-code/share-code';
import { solutionOf } from '#main/formats/solution';
import { LooseSheets } from '#main/print/book/bindings';
import { bookPage, makeBook } from '#main/print/book/book';
import { ANSWER_ARRANGEMENTS, mazeBox, PUZZLE_ARRANGEMENTS, slotsOf } from '#main/print/pages/page-layout';
import { PaperMaze } from '#main/print/pages/paper-maze';
import { widthOf } from '#main/print/pages/typeface';

const ORDER = {
  title: 'Лабиринты',
  count: 12,
  paper: 'a4',
  perPage: 4,
  firstWidth: 6,
  lastWidth: 20,
  seed: '1',
  shapes: true,
  answers: true,
};

const A4 = new LooseSheets(ORDER).frameOf();

const textsOf = (sheet) => sheet.items.filter((item) => item.kind === 'text');
const mazesOf = (sheet) =>
  textsOf(sheet)
    .filter(({ text }) => /^\w+(-\w+){2,}$/.test(text))
    .map(({ text }) => makeMaze(parseShareCode(text)));
const allMazes = (order) =>
  Array.from({ length: Math.ceil(order.count / order.perPage) }, (_, page) => mazesOf(bookPage(order, page))).flat();

test.each([1, 2, 4, 6])('with %i a page, each code rebuilds the maze under it', (perPage) => {
  const sheet = bookPage({ ...ORDER, perPage }, 1);
  const mazes = mazesOf(sheet);
  expect(mazes).toHaveLength(perPage);
  for (const [at, slot] of slotsOf(A4, PUZZLE_ARRANGEMENTS[perPage]).entries()) {
    expect(sheet.items).toEqual(expect.arrayContaining(new PaperMaze(mazes[at], mazeBox(slot)).draw()));
  }
});

test('size and rating rise', () => {
  const figures = allMazes(ORDER).map(analyse);
  for (let at = 2; at < ORDER.count; at++) {
    expect(figures[at].cells).toBeGreaterThan(figures[at - 2].cells);
    expect(figures[at].difficulty.score).toBeGreaterThan(figures[at - 2].difficulty.score);
  }
});

test('even the smallest mazes all differ', () => {
  const mazes = allMazes({ ...ORDER, count: 48, perPage: 6, firstWidth: 4, lastWidth: 4, generator: 'binary-tree' });
  expect(new Set(mazes.map(({ grid }) => grid.cells.join())).size).toBe(48);
});

test('answers come last, and the PDF has every page and an embedded font', () => {
  const last = bookPage(ORDER, 99);
  expect(textsOf(last).map(({ text }) => text)).toEqual(expect.arrayContaining(['Answers', 'Maze 12', 'Page 5 of 5']));
  const fractions = [];
  const pdf = Buffer.from(makeBook(ORDER, (fraction) => fractions.push(fraction))).toString('latin1');
  expect(pdf.match(/\/Type \/Page\n/g)).toHaveLength(5);
  expect(pdf).toContain('/FontFile2');
  expect(fractions).toEqual([0.2, 0.4, 0.6, 0.8, 1]);
});

test('a long title shrinks to fit', () => {
  const sheet = bookPage({ ...ORDER, title: 'Щ'.repeat(80) }, 0);
  expect(widthOf(textsOf(sheet)[0])).toBeLessThan(sheet.width - 80);
});

test.each([
  [{ title: 'Mazes 迷路' }, 'title: 迷 路'],
  [{ count: 0 }, '1 to 500 mazes'],
  [{ perPage: 3 }, '1, 2, 4, 6'],
  [{ firstWidth: 30 }, 'narrower'],
  [{ lastWidth: 100 }, 'too fine'],
  [{ generator: 'none' }, 'no generator'],
])('%o is refused', (change, cause) => {
  expect(() => bookPage({ ...ORDER, ...change }, 0)).toThrow(cause);
  expect(() => makeBook({ ...ORDER, ...change })).toThrow(cause);
});

test.each(OUTLINES.ids)('no word lies over a wall of the shape %s', (mask) => {
  let words = 0;
  for (let side = 9; side < 60; side += 5) {
    for (const slot of [slotsOf(A4, [1, 1])[0], slotsOf(A4, [3, 4])[0]]) {
      const maze = makeMaze({
        generator: 'kruskal',
        seed: String(side),
        width: side,
        height: side,
        mask,
        exit: 'farthest',
      });
      const items = new PaperMaze(maze, mazeBox(slot)).draw();
      const walls = [...items[0].d.matchAll(/M(\S+) (\S+)L(\S+) ([^M]+)/g)].map((wall) => wall.slice(1).map(Number));
      for (const word of textsOf({ items })) {
        const left = word.anchor === 'start' ? word.x : word.x - widthOf(word);
        const [right, top] = [left + widthOf(word), word.y - 0.75 * word.size];
        expect(walls.filter(([x, y, toX, toY]) => x <= right && toX >= left && y <= word.y && toY >= top)).toEqual([]);
        words++;
      }
    }
  }
  expect(words).toBeGreaterThan(0);
});

test('a mixed book takes the kinds in turn, and each code rebuilds its maze and its answer', () => {
  const order = { ...ORDER, grid: 'mixed', count: 6, perPage: 6, firstWidth: 10, lastWidth: 14 };
  const sheet = bookPage(order, 0);
  const mazes = mazesOf(sheet);
  const kinds = mazes.map(({ data: { recipe } }) => recipe.grid ?? recipe.weave ?? recipe.floors);
  expect(kinds).toEqual([undefined, 'hex', 'polar', 60, 'triangle', 2]);
  const answers = bookPage(order, 1).items;
  for (const [at, slot] of slotsOf(A4, PUZZLE_ARRANGEMENTS[6]).entries()) {
    expect(sheet.items).toEqual(expect.arrayContaining(new PaperMaze(mazes[at], mazeBox(slot)).draw()));
    const small = mazeBox(slotsOf(A4, ANSWER_ARRANGEMENTS[6])[at]);
    expect(answers).toEqual(expect.arrayContaining(new PaperMaze(mazes[at], small).draw(solutionOf(mazes[at]))));
  }
  expect(textsOf(sheet).map(({ text }) => text)).toEqual(expect.arrayContaining(['Floor 2', 'Stairs down']));
});

test.each([{ grid: 'polar' }, { grid: 'triangle' }, { weave: 100 }, { grid: 'hex', floors: 2 }])(
  'the smallest mazes of %o all differ',
  (kind) => {
    const mazes = allMazes({ ...ORDER, ...kind, firstWidth: 4, lastWidth: 4 });
    expect(new Set(mazes.map(({ grid }) => JSON.stringify([grid.build, grid.cells.join()]))).size).toBe(ORDER.count);
  },
);

test.each([
  [{ grid: 'hex', weave: 50 }, 'Only square cells'],
  [{ grid: 'mixed', generator: 'binary-tree' }, 'binary-tree'],
  [{ floors: 10 }, '10 floors'],
  [{ floors: 2, lastWidth: 40 }, 'at most 30'],
  [{ grid: 'triangle', floors: 9, perPage: 6, paper: 'letter' }, 'no room for 9 floors'],
])('a book of %o is refused', (changes, cause) => {
  expect(() => bookPage({ ...ORDER, ...changes }, 0)).toThrow(cause);
});
