import { PDFiumLibrary } from '@hyzyla/pdfium';
import { beforeAll, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { Book, checkOrder } from '#main/print/book/book';
import { closedBoard } from '#main/print/book/puzzles/puzzle-painter';
import { coverOf, makeCover } from '#main/print/cover/cover';
import { colouredMaze } from '#main/print/cover/maze-art';
import { PaperMaze } from '#main/print/pages/paper-maze';
import { inkOf, widthOf } from '#main/print/pages/typeface';
import { INK } from '#shared/drawing/graphics';
import { COVER_DESIGNS } from '#shared/print/cover';

/** Without answers, a book has two pages more than mazes. */
const ORDER = {
  title: 'Mazes',
  count: 22,
  paper: '6x9',
  perPage: 1,
  seed: '1',
  shapes: true,
  answers: false,
  bound: true,
  firstWidth: 11,
  lastWidth: 12,
};
const wrapOf = (changes) => coverOf(new Book(checkOrder({ ...ORDER, ...changes })));
const spineTextOf = ({ items }) => items.find(({ degrees }) => degrees === 90)?.items[0];

let pdfium: PDFiumLibrary;
beforeAll(async () => {
  pdfium = await PDFiumLibrary.init();
});

// The first is the worked example of several guides to KDP.
test.each([
  [200, 'white', '6x9', 12.7004, 9.25],
  [200, 'cream', '6x9', 12.75, 9.25],
  [24, undefined, '8x10', 16.304, 10.25],
])('%i pages of %s paper at %s need %f × %f in', (pages, stock, paper, width, height) => {
  const cover = wrapOf({ count: pages - 2, paper, cover: { stock } });
  expect(cover.width / 72).toBeCloseTo(width, 3);
  expect(cover.height / 72).toBeCloseTo(height, 3);
});

test('the spine has text only from 80 pages, in at least 7 pt, and a sixteenth of an inch from both folds', () => {
  expect(spineTextOf(wrapOf({ count: 76, cover: { stock: 'cream' } }))).toBeUndefined();
  for (const [pages, title] of [
    [80, 'Little hike'],
    [140, 'Йди, Quiz'],
  ] as const) {
    const line = spineTextOf(wrapOf({ count: pages - 2, title, cover: { stock: 'cream' } }));
    const { top, bottom } = inkOf(line);
    expect(line.size).toBeGreaterThanOrEqual(7);
    expect(Math.max(-(line.y + top), line.y + bottom) / 72).toBeLessThanOrEqual((pages * 0.0025) / 2 - 0.0625 + 1e-6);
  }
});

test.each(COVER_DESIGNS)('%s keeps its text from every edge and fold, whatever the title', (design) => {
  for (const [paper, trim, title] of [
    ['6x9', 432, 'Щ'.repeat(80)],
    ['8.5x8.5', 612, 'A very long title that goes on and on, over many lines, for the youngest of all'],
    ['a5', 419.53, 'I'],
  ] as const) {
    const { items, width, height } = wrapOf({ paper, title, author: 'W'.repeat(80), age: '6-8', cover: { design } });
    const texts = items.filter(({ kind }) => kind === 'text');
    expect(texts.length).toBeGreaterThan(5);
    for (const line of texts) {
      const left = line.x - (line.anchor === 'middle' ? widthOf(line) / 2 : 0);
      const side = left < width / 2 ? 9 : width - 9 - trim;
      const { top, bottom } = inkOf(line);
      const gaps = [left - side, side + trim - left - widthOf(line), line.y + top - 9, height - 9 - line.y - bottom];
      expect(Math.min(...gaps), line.text).toBeGreaterThanOrEqual(18);
      expect(line.size, line.text).toBeGreaterThanOrEqual(7);
    }
  }
});

test.each(COVER_DESIGNS)('in the real PDF, %s has colour to every corner and a blank barcode', async (design) => {
  const document = await pdfium.loadDocument(makeCover({ ...ORDER, theme: 'mixed', cover: { design } }));
  const page = document.getPage(0);
  const { width, height, data } = await page.render({ scale: 1, render: 'bitmap' });
  const isWhite = (x: number, y: number) => [0, 1, 2].every((part) => data[4 * (y * width + x) + part] === 255);
  expect([document.getPageCount(), page.getText()]).toEqual([1, expect.stringContaining('22 mazes')]);
  for (const x of [0, width - 2]) for (const y of [0, height - 1]) expect(isWhite(x, y)).toBe(false);
  const [right, bottom] = [9 + 432 - 18, height - 9 - 18];
  const barcode = Array.from({ length: 143 * 85 }, (_, at) =>
    isWhite(right - 1 - (at % 143), bottom - 1 - Math.floor(at / 143)),
  );
  expect(barcode).not.toContain(false);
  document.destroy();
});

test('a health puzzle on the cover has no doors, as on its page', () => {
  const puzzle = new Book(
    checkOrder({ ...ORDER, firstWidth: undefined, lastWidth: undefined, puzzles: 'easy' }),
  ).mazes.get({ index: 0 });
  const box = { x: 0, y: 0, width: 300, height: 300 };
  const drawn = colouredMaze(puzzle, box, { walls: INK.black, floor: INK.paper });
  expect(new PaperMaze(puzzle.maze, box).doors.size).toBeGreaterThan(0);
  expect(drawn).toEqual(closedBoard(puzzle.maze, box).draw(undefined, { printAs: 'puzzle', isBound: true }));
});

test('the night cover draws a hidden picture in light walls, since it has no pale floor', () => {
  const maze = makeMaze({ generator: 'backtracker', seed: '1', width: 9, height: 9 });
  const include = Array(22).fill({ ...maze.data, depiction: { kind: 'reveal', links: [] } });
  const { items } = wrapOf({ count: 0, include, cover: { design: 'night' } });
  const ground = items[0].fill;
  expect(items.filter(({ stroke }) => stroke === ground)).toEqual([]);
});

test('loose sheets have no cover', () => {
  expect(() => wrapOf({ bound: false })).toThrow(/--bound/);
});
