import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { Book, bookPage, checkOrder } from '#main/print/book/book';
import { BookPuzzles } from '#main/print/book/puzzles/book-puzzles';
import { widthOf } from '#main/print/pages/typeface';
import { PAPERS } from '#shared/print/export-options';
import { inLanguage } from '#shared/text/tables';
import { bruteForce, hasWon, play } from '../../../support/brute-force';

const ORDER = { title: '', count: 9, paper: 'a4', perPage: 1, seed: '1', answers: true, puzzles: 'mixed' };
const LETTERS = { '→': 'E', '←': 'W', '↑': 'N', '↓': 'S' };

const wordsOf = (...sheets) => sheets.flatMap(({ items }) => items.flatMap(({ text }) => text ?? [])).join(' ');
const fileOf = (maze) => JSON.parse(Buffer.concat([...WRITERS.get('maze').write(maze)].map(Buffer.from)).toString());

test('each printed answer wins in the printed par, which brute force cannot beat, and pars rise', () => {
  const words = wordsOf(...new Book(checkOrder(ORDER)).pages());
  // The first is the example on the page of rules.
  const tasks = [...words.matchAll(/Health (\d+) +· +Par (\d+)/g)].slice(1);
  const answers = [...words.matchAll(/Moves: (\d+)\. Health left: (\d+)\. ((?:[→←↑↓]\d* ?)+)/g)];
  const puzzles = new BookPuzzles('mixed', ORDER);
  expect(tasks.map((task) => Number(task[2]))).toEqual([8, 11, 13, 16, 18, 21, 23, 26, 28]);
  expect(answers).toHaveLength(9);
  for (const [at, [, moves, left, arrows]] of answers.entries()) {
    const board = fileOf(puzzles.get(at).maze);
    const letters = arrows.replace(/(\D)(\d*) ?/g, (_, arrow, times) => LETTERS[arrow].repeat(times || 1));
    const end = play(board, letters);
    expect(hasWon(board, end)).toBe(true);
    expect([board.health, letters.length, letters.length, end.health].map(String)).toEqual([
      ...tasks[at].slice(1),
      moves,
      left,
    ]);
    expect(bruteForce(board).par).toBe(letters.length);
  }
});

test('no two puzzles are alike, rerolled ones included', () => {
  const puzzles = new BookPuzzles('easy', { count: 500, seed: '1' });
  const boards = Array.from({ length: 20 }, (_, at) =>
    puzzles.get(at % 10, Math.floor(at / 10)).maze.grid.cells.join(),
  );
  expect(new Set(boards).size).toBe(20);
});

test('the rules name only the pieces that occur, and work an example', () => {
  const rules = (puzzles) => wordsOf(bookPage({ ...ORDER, puzzles }, 0)).replaceAll('\u00a0', ' ');
  expect(rules('easy')).toMatch(/monster.*trap.*key.*20 − 10 = 10.*10 − 5 = 5.*begin on page 11/);
  expect(rules('easy')).not.toContain('potion');
  expect(rules('hard')).toContain('potion');
});

test.each(PAPERS)('on %s paper, all words keep to the page and to a legible size', (paper) => {
  const [language, bound] = PAPERS.indexOf(paper) % 2 ? ['en', true] : ['ru', false];
  const known = new Book(checkOrder({ ...ORDER, count: 140, puzzles: 'easy' })).mazes;
  for (const perPage of [1, 6]) {
    const order = checkOrder({ ...ORDER, count: 140, puzzles: 'easy', paper, perPage, bound });
    const book = new Book(order, known);
    const firstAnswers = book.outline.pages.findIndex(({ isAnswers }) => isAnswers);
    for (const { items, width, height } of inLanguage(language, () =>
      [0, 1, 2, firstAnswers].map((at) => book.page(at)),
    )) {
      for (const item of items.filter(({ kind }) => kind === 'text')) {
        const left = item.x - widthOf(item) * { start: 0, middle: 0.5, end: 1 }[item.anchor];
        const margin = Math.min(left, width - left - widthOf(item), height - item.y);
        expect([item.size >= 7, margin >= 18], item.text).toEqual([true, true]);
      }
    }
  }
});

test.each([
  [{ age: '6-8', grid: 'hex' }, '--puzzles does not go with --age, --grid'],
  [{ text: 'Ann' }, 'with --text'],
  [{ lastWidth: 9 }, 'with --last-width'],
  [{ bound: true }, 'at least 24 pages'],
])('%o is refused', (rest, cause) => {
  expect(() => bookPage({ ...ORDER, ...rest }, 0)).toThrow(cause);
});
