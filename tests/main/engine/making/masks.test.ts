import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { decodePng } from '#main/pictures/png/decode';
import { png } from '#tests/support/mask-pictures';
import { cellsOf, shortestWalks } from '#tests/support/reference';

const FIGURE = ['###########', '#..#....#..', '#..####.#..', '#.......###', '####.......'];

function shaped(picture, width = 11, height = 5) {
  return makeMaze(
    { generator: 'backtracker', seed: '1', width, height, mask: 'picture' },
    {},
    picture && decodePng(picture),
  );
}

function floorOf({ grid }) {
  return cellsOf(grid)
    .map((cell) => (grid.isSolid(cell) ? '.' : '#'))
    .join('')
    .match(new RegExp(`.{${grid.width}}`, 'g'));
}

const PLTE = [255, 255, 255, 20, 0, 60];
const KINDS = [
  ...[1, 2, 4, 8, 16].map((depth) => ({ depth, paper: [2 ** depth - 1] })),
  ...[1, 2, 4, 8].map((depth) => ({ type: 3, depth, ink: [1], paper: [0], extra: { PLTE } })),
  { type: 3, depth: 2, ink: [0], paper: [1], extra: { PLTE, tRNS: [255, 0] } },
  { ink: [255], paper: [7], extra: { tRNS: [0, 7] } },
  { type: 2, ink: [250, 220, 0], paper: [255, 255, 255] },
  { type: 2, depth: 16, ink: [65535, 65535, 65535], paper: [1, 2, 3], extra: { tRNS: [0, 1, 0, 2, 0, 3] } },
  { type: 4, ink: [255, 255], paper: [0, 0] },
  { type: 6, ink: [0, 0, 0, 255], paper: [255, 255, 255, 255] },
  { type: 6, depth: 16, ink: [65535, 0, 0, 65535], paper: [0, 0, 0, 0] },
];

test.each(KINDS)('reads the figure of a PNG with %j', (kind) => {
  for (const interlaced of [false, true]) expect(floorOf(shaped(png(FIGURE, { ...kind, interlaced })))).toEqual(FIGURE);
});

test('a picture keeps its proportions, enlarged or reduced', () => {
  expect(floorOf(shaped(png(['##', '#.']), 8, 4))).toEqual(['..####..', '..####..', '..##....', '..##....']);
  expect(floorOf(shaped(png(['######', '######', '##....', '##....']), 3, 4))).toEqual(['...', '###', '#..', '...']);
});

test('two islands get the shortest bridge', () => {
  expect(floorOf(shaped(png(['#......#', '##....##', '#......#']), 8, 3))).toEqual([
    '#......#',
    '########',
    '#......#',
  ]);
});

test('any scatter of islands is kept and becomes one maze', async () => {
  const row = fc.array(fc.constantFrom('#', '.', '.'), { minLength: 9, maxLength: 9 }).map((pixels) => pixels.join(''));
  const property = fc.property(fc.array(row, { minLength: 3, maxLength: 9 }), (rows) => {
    fc.pre(rows.join('').split('#').length > 4);
    const maze = shaped(png(rows), 9, rows.length);
    const floor = cellsOf(maze.grid).filter((cell) => !maze.grid.isSolid(cell));
    expect(shortestWalks(maze.grid, maze.start).size).toBe(floor.length);
    expect(floorOf(maze).join('')).toMatch(new RegExp(`^${rows.join('')}$`));
    expect([maze.start, maze.exits[0]]).toEqual([floor[0], floor.at(-1)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a picture that cannot serve is refused with its cause', () => {
  const withHeight = (height) => {
    const bytes = png(FIGURE);
    bytes.writeUInt32BE(height, 20);
    return bytes;
  };
  expect(() => shaped(withHeight(2e9))).toThrow('too large');
  for (const height of [0, 4, 6]) expect(() => shaped(withHeight(height))).toThrow('damaged');
  expect(() => shaped(png(FIGURE).subarray(0, 50))).toThrow('damaged');
  expect(() => shaped(Buffer.from('GIF89a'))).toThrow('not a PNG');
  expect(() => shaped(png(['...', '...']))).toThrow('fewer than 4 cells');
  expect(() => shaped(undefined)).toThrow('none was given');
});
