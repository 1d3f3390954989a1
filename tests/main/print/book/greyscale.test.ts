import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { bookPage, makeBook } from '#main/print/book/book';
import { inDistinctGreys } from '#main/print/book/tints';
import { rgbOf } from '#shared/drawing/colour';
import { filled } from '#shared/drawing/graphics';
import { AGES } from '#shared/print/book';
import { PAPERS } from '#shared/print/export-options';

const ORDER = { title: 'Fun', count: 1, paper: 'a5', perPage: 1, seed: '1', shapes: true, answers: true, bound: true };
const PUZZLES = ['25', '45', '57'].map((id) => puzzleCalled(id).maze.data);
const made = (rest) => makeMaze({ generator: 'kruskal', seed: '1', width: 5, height: 5, ...rest }).data;
/** They make a book thick enough, and cost next to nothing. */
const fillers = (count: number) => Array(count).fill(made({}));

/** The smallest operands of `Tf` and `w` in the file's own content streams. */
function smallestIn(pdf: Uint8Array) {
  const file = Buffer.from(pdf).toString('latin1');
  const content = [...file.matchAll(/\/Contents (\d+) 0 R/g)]
    .map(([, id]) => {
      const from = file.indexOf('stream\n', file.indexOf(`\n${id} 0 obj`)) + 'stream\n'.length;
      return inflateSync(Buffer.from(file.slice(from, file.indexOf('\nendstream', from)), 'latin1')).toString('latin1');
    })
    .join('\n');
  const operands = (pattern: RegExp) => new Set(Array.from(content.matchAll(pattern), ([, size]) => Number(size)));
  return { type: Math.min(...operands(/ ([\d.]+) Tf$/gm)), line: Math.min(...operands(/^([\d.]+) w$/gm)) };
}

test.each([
  ...PAPERS.map((paper, at) => [
    `${paper}, ages ${AGES[at % AGES.length]}, with pieces`,
    { paper, age: AGES[at % AGES.length], count: 7, include: [...PUZZLES, ...fillers(12)] },
  ]),
  ['every grid, six on a page', { paper: '8x10', grid: 'mixed', perPage: 6, count: 6, include: fillers(100) }],
  ['pieces, four on a page', { paper: '6x9', perPage: 4, theme: 'mixed', include: [...PUZZLES, ...fillers(70)] }],
  ['fine floors', { floors: 3, grid: 'hex', firstWidth: 30, include: fillers(20) }],
  [
    'long words',
    {
      title: 'Щ'.repeat(80),
      author: 'W'.repeat(80),
      text: 'Ann',
      include: [{ ...made({}), name: 'Long '.repeat(40) }, ...fillers(20)],
    },
  ],
])(
  'a bound book has type of 7 pt and lines of 0.75 pt: %s',
  (_, rest) => {
    const { type, line } = smallestIn(makeBook({ ...ORDER, ...rest }));
    expect(type).toBeGreaterThanOrEqual(7);
    expect(line).toBeGreaterThanOrEqual(0.75);
    expect(Math.max(type, line)).toBeLessThan(10);
  },
  60_000,
);

test('the same measure finds the small type and thin lines of loose sheets', () => {
  const { type, line } = smallestIn(makeBook({ ...ORDER, bound: false, floors: 3, firstWidth: 30 }));
  expect([type < 7, line < 0.75]).toEqual([true, true]);
});

test('no code, title or stair letter is dropped to keep that size', () => {
  const words = (rest, page) =>
    bookPage({ ...ORDER, count: 120, ...rest }, page).items.flatMap(({ text }) => text ?? []);
  expect(words({ perPage: 6 }, 3).filter((text) => /^\w+(-\w+){2,}$/.test(text))).toHaveLength(6);
  expect(words({ title: 'Щ'.repeat(80) }, 0).join('')).toContain('Щ'.repeat(80));
  expect(words({ floors: 2, firstWidth: 36 }, 2).filter((text) => text === 'B')).toHaveLength(2);
});

test('colours that are equally bright become different greys, while shades of one colour and dark eyes stay', () => {
  const [land, sea, deeperSea, eye] = ['#a8e0b0', '#b0d0f8', '#aacaf4', '#202020'];
  const greys = inDistinctGreys([land, sea, deeperSea, eye].map((colour) => filled('M0 0', colour)));
  const [a, b, c, d] = greys.map(({ fill }) => rgbOf(fill)[0]);
  expect(Math.abs(a - b)).toBeGreaterThanOrEqual(15);
  expect(Math.abs(b - c)).toBeLessThan(5);
  expect(Math.min(a, b, c)).toBeGreaterThanOrEqual(188);
  expect(d).toBe(0x20);
});
