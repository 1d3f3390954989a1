import { PDFiumLibrary } from '@hyzyla/pdfium';
import { expect, test } from 'vitest';
import { Exporter } from '#main/convert/exporter';
import { WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';

/** Where the real PDF has black and orange, as shares of its width and height. */
async function inkOf(width: number, height: number) {
  const maze = makeMaze({ generator: 'backtracker', seed: '1', width, height });
  const pdf = Buffer.concat([...new Exporter(WRITERS, { format: 'pdf', options: { card: true } }).write(maze)]);
  const document = await (await PDFiumLibrary.init()).loadDocument(pdf);
  const page = await document.getPage(0).render({ scale: 1, render: 'bitmap' });
  const ink = { pages: document.getPageCount(), isUpright: page.height > page.width, walls: [], route: [] };
  for (let at = 0; at < page.data.length; at += 4) {
    const [a, b, c] = page.data.subarray(at, at + 3);
    const spot = { x: ((at / 4) % page.width) / page.width, y: Math.floor(at / 4 / page.width) / page.height };
    if (Math.abs(a - c) > 150) ink.route.push(spot);
    else if (a + b + c < 90) ink.walls.push(spot);
  }
  document.destroy();
  return ink;
}

test('a tall maze is on the right half, which is the front, and only the left half has its answer', async () => {
  const { pages, isUpright, walls, route } = await inkOf(8, 12);
  expect([pages, isUpright]).toEqual([1, false]);
  expect(route.length).toBeGreaterThan(500);
  expect(route.every(({ x }) => x < 0.5)).toBe(true);
  expect(walls.filter(({ x }) => x > 0.5).length).toBeGreaterThan(500);
  expect(walls.some(({ x }) => Math.abs(x - 0.5) < 0.02)).toBe(false);
});

test('a wide maze is on the lower half, and its answer is upside down on the upper half', async () => {
  const { isUpright, walls, route } = await inkOf(14, 8);
  expect(isUpright).toBe(true);
  expect(route.length).toBeGreaterThan(500);
  expect(route.every(({ y }) => y < 0.5)).toBe(true);
  // The word "Start" is the ink nearest to the fold: on the left of the front, and on the right of the turned back.
  const [back, front] = [walls.findLast(({ y }) => y < 0.5), walls.find(({ y }) => y > 0.5)];
  expect([front.x < 0.3, back.x > 0.7]).toEqual([true, true]);
});

test('only a PDF can be a card', () => {
  expect(() => new Exporter(WRITERS, { format: 'svg', options: { card: true } })).toThrow(/card.*pdf/);
});
