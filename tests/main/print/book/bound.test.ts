import { PDFiumLibrary } from '@hyzyla/pdfium';
import { beforeAll, expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { bookPage, makeBook } from '#main/print/book/book';

const ORDER = {
  title: 'Щ'.repeat(80),
  author: 'Ann Lee',
  count: 17,
  paper: '6x9',
  perPage: 1,
  seed: '1',
  shapes: true,
  answers: true,
  bound: true,
};
const SMALL = { firstWidth: 5, lastWidth: 6 };
const RED = { width: 1, height: 1, channels: 3, samples: Uint8Array.of(255, 0, 0) };

let pdfium: PDFiumLibrary;
beforeAll(async () => {
  pdfium = await PDFiumLibrary.init();
});

/** Its doors are in the sides, so their arrows stand outside the walls, towards both margins. */
function withSideDoors() {
  const { data, grid } = makeMaze({ generator: 'kruskal', seed: '1', width: 12, height: 5 });
  return { ...data, start: grid.cellOf([0, 2]), exits: [grid.cellOf([11, 2])] };
}

/** From the pixels of the real PDF, at one to a point: the size, the blank margins in inches, and any colour. */
async function measure(pdf: Uint8Array) {
  const document = await pdfium.loadDocument(pdf);
  const pages = [];
  for (const page of document.pages()) {
    const { width, height, data } = await page.render({ scale: 1, render: 'bitmap' });
    let [left, right, top, bottom, hasColour] = [width, 0, height, 0, false];
    for (let at = 0; at < data.length; at += 4) {
      if ((data[at] & data[at + 1] & data[at + 2]) === 255) continue;
      const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x + 1), Math.min(top, y), y + 1];
      hasColour ||= data[at] !== data[at + 1] || data[at] !== data[at + 2];
    }
    const [inner, outer] = pages.length % 2 === 0 ? [left, width - right] : [width - right, left];
    pages.push({ width, height, inner: inner / 72, others: Math.min(outer, top, height - bottom) / 72, hasColour });
  }
  document.destroy();
  return pages;
}

test.each([
  ['a5', 419, 595, { age: '3-5', finishPicture: RED, theme: 'mixed' }],
  ['6x9', 432, 648, { grid: 'mixed', ...SMALL, text: 'Ann' }],
  ['8x10', 576, 720, { ...SMALL, headings: false, answers: false, count: 20 }],
  ['8.5x8.5', 612, 612, { ...SMALL, theme: 'rocket' }],
])('on %s, every page keeps its margins and has no colour', async (paper, width, height, rest) => {
  const pdf = makeBook({ ...ORDER, paper, include: [withSideDoors()], ...rest });
  const pages = await measure(pdf);
  expect(pages.length % 2).toBe(0);
  expect(pages.length).toBeGreaterThanOrEqual(24);
  for (const page of pages) {
    expect(page).toMatchObject({ width, height, hasColour: false });
    expect(page.inner).toBeGreaterThanOrEqual(0.375);
    expect(page.others).toBeGreaterThanOrEqual(0.25);
  }
  const file = Buffer.from(pdf).toString('latin1');
  expect(file.match(/\/FontFile2/g)).toHaveLength(file.match(/\/Type \/FontDescriptor/g).length);
  expect(file).not.toMatch(/DeviceRGB|\/Type1/);
});

test('the same measure finds the colour of loose sheets', async () => {
  const pages = await measure(makeBook({ ...ORDER, bound: false, count: 1, startPicture: RED }));
  expect(pages.map(({ hasColour }) => hasColour)).toEqual([true, true]);
});

test.each([
  [147, 150, 0.375],
  [148, 152, 0.5],
  [297, 300, 0.5],
  [298, 302, 0.625],
  [497, 500, 0.625],
  [498, 502, 0.75],
])('%i mazes and one more make %i pages, with %f in at the fold', (count, pageCount, inches) => {
  const sheet = bookPage({ ...ORDER, count, answers: false, include: [withSideDoors()] }, 2);
  const across = sheet.items.flatMap(({ d = '' }) => [...d.matchAll(/[ML]([\d.]+)/g)].map(([, x]) => Number(x)));
  expect(sheet.pageCount).toBe(pageCount);
  expect(Math.min(...across) / 72).toBeGreaterThan(inches);
  expect(Math.min(...across) / 72).toBeLessThan(inches + 0.125);
});

test('a thin book is refused, with a number of mazes that will do', () => {
  expect(() => bookPage({ ...ORDER, count: 16 }, 0)).toThrow(/would have 22.* to 17 or more/);
  expect(bookPage(ORDER, 0).pageCount).toBe(24);
});

test('the book opens with its title, and says where the answers are', () => {
  const words = (page) => bookPage({ ...ORDER, title: 'Fun <b>', age: '6-8' }, page).items.map(({ text }) => text);
  expect(words(0)).toEqual(expect.arrayContaining(['Fun <b>', 'Ann Lee', '17 mazes  ·  Ages 6–8']));
  expect(words(1)).toContain('Stuck? The answers begin on page 20.');
  expect(words(19)).toEqual(expect.arrayContaining(['Answers', 'Maze 1', '20']));
});
