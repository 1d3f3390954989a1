import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { analyse } from '#main/engine/analysis/analyse';
import { makeMaze } from '#main/engine/making/make-maze';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { parseShareCode } from '#main/formats/share-code/share-code';
import { bookPage } from '#main/print/book/book';
import { readOwnPicture } from '#main/print/book/own-picture';
import { startOf, statusOf, stepsAlong } from '#shared/game/step';
import { Side } from '#shared/grid/grid';
import { WAIT } from '#shared/grid/route';
import { AGES } from '#shared/print/book';

const ORDER = { title: 'Fun', count: 12, paper: 'a4', perPage: 1, seed: '1', shapes: true, answers: true };
const DOT = { width: 1, height: 1, channels: 1, samples: Uint8Array.of(0) };

const wordsOf = (sheet) => sheet.items.flatMap(({ text }) => text ?? []);
const codesOf = (sheet) => wordsOf(sheet).filter((text) => /^\w+(-\w+){2,}$/.test(text));
const plain = (width, height) => makeMaze({ generator: 'kruskal', seed: '1', width, height });
const puzzle = (id) => puzzleCalled(id).maze;

test('the mazes of a book without a preset stay as they were released', () => {
  expect([1, 11].flatMap((page) => codesOf(bookPage(ORDER, page)))).toEqual(['2K14M-00XNT-THG08', '47K50-A00D-Z60S']);
});

test('each age begins with narrower corridors and a harder maze than the one before', () => {
  const mazes = AGES.map((age) => makeMaze(parseShareCode(codesOf(bookPage({ ...ORDER, age }, 0))[0])));
  expect(180 / mazes[0].grid.width, 'millimetres for a crayon').toBeGreaterThan(20);
  for (let at = 1; at < AGES.length; at++) {
    expect(mazes[at].grid.width).toBeGreaterThan(mazes[at - 1].grid.width);
    expect(analyse(mazes[at]).difficulty.score).toBeGreaterThan(analyse(mazes[at - 1]).difficulty.score);
  }
});

test('a preset mixes grids and outlines, unless the order names a grid', () => {
  const recipes = (rest) => codesOf(bookPage({ ...ORDER, age: '9-12', perPage: 6, ...rest }, 0)).map(parseShareCode);
  expect(new Set(recipes({}).map(({ grid }) => grid)).size).toBe(4);
  expect(recipes({}).some(({ mask }) => mask)).toBe(true);
  expect(new Set(recipes({ grid: 'hex' }).map(({ grid }) => grid))).toEqual(new Set(['hex']));
});

test('codes, dots and headings can be left off', () => {
  const paths = (rest) => bookPage({ ...ORDER, ...rest }, 0).items.filter(({ kind }) => kind === 'path').length;
  expect(paths({}) - paths({ dots: false })).toBe(5);
  const bare = bookPage({ ...ORDER, theme: 'mouse', codes: false, headings: false }, 0);
  expect(wordsOf(bare)).toEqual(['Start', 'Finish', 'Page 1 of 15', 'Maze 1']);
});

test.each(['square', 'hex', 'triangle'])('on a %s grid, both pictures are there and lie on no wall', (grid) => {
  const order = { ...ORDER, grid, perPage: 4, firstWidth: 12, lastWidth: 14, startPicture: DOT, finishPicture: DOT };
  for (let page = 0; page < 3; page++) {
    const { items } = bookPage(order, page);
    const pictures = items.filter(({ kind }) => kind === 'picture');
    const corners = items.flatMap(({ d = '' }) => [...d.matchAll(/[ML]([\d.]+) ([\d.]+)/g)]);
    expect(pictures).toHaveLength(8);
    for (const { x, y, width, height } of pictures)
      expect(corners.filter(([, a, b]) => a > x && a < x + width && b > y && b < y + height)).toEqual([]);
  }
});

test('a JPEG is set upright, and a PNG is made small and laid on white', async () => {
  // Red on the left and blue on the right, with a tag that asks for a quarter turn clockwise.
  const jpeg = readFileSync(new URL('turned.jpg', import.meta.url));
  const { width, height, samples } = await readOwnPicture(jpeg, 'a.jpg');
  const shades = (at) => Array.from(samples.subarray(3 * at, 3 * at + 3), (sample) => Math.round(sample / 255));
  expect([width, height, shades(15), shades(31 * 16)]).toEqual([16, 32, [1, 0, 0], [0, 0, 1]]);
  const clear = await readOwnPicture(encode({ width: 800, height: 2, data: new Uint8Array(6400) }), 'a.png');
  expect(clear).toEqual({ width: 400, height: 1, channels: 3, samples: new Uint8Array(1200).fill(255) });
  for (const bytes of [jpeg.subarray(0, 240), Buffer.from('GIF89a')])
    await expect(readOwnPicture(bytes, 'b.jpg')).rejects.toThrow('"b.jpg" cannot be read');
});

test('a word and included mazes come first, and leave the others as they were', () => {
  const order = { ...ORDER, text: 'Оля', include: [{ ...plain(9, 9).data, name: 'Mine <i>' }] };
  expect(wordsOf(bookPage(order, 1))).toEqual(expect.arrayContaining(['Maze 2', 'Mine <i>']));
  expect(codesOf(bookPage(order, 2))).toEqual(codesOf(bookPage(ORDER, 0)));
  expect(bookPage({ ...order, count: 0 }, 0).pageCount).toBe(3);
});

test.each(['25', '45', '57'])('puzzle %s prints its prices, and moves that win when they are played', (id) => {
  const maze = puzzle(id);
  const order = { ...ORDER, count: 0, include: [maze.data] };
  const [task, answer] = [0, 1].map((page) => wordsOf(bookPage(order, page)).join(' '));
  const { health, keys = [], potions = [], patrols = [] } = maze.data.pieces;
  expect(task).toContain(`You have ${health} health`);
  expect([/every key/, /Potion \+20/, /Patrol −25/].map((price) => price.test(task))).toEqual(
    [keys, potions, patrols].map(({ length }) => length > 0),
  );
  const moves = [...answer.matchAll(/([↑→↓←•])(\d*)(?! is)/g)].flatMap(([, sign, times]) =>
    Array(Number(times || 1)).fill(sign === '•' ? WAIT : '↑→↓←'.indexOf(sign)),
  );
  const { after } = stepsAlong({ maze, rules: 'adventure', monsters: true }, startOf(maze), moves).at(-1);
  expect(statusOf(maze, after)).toBe('won');
  expect(answer).toContain(`Moves: ${moves.length}. Health left: ${after.health}.`);
  expect(task).toContain(`Fewest moves: ${moves.length}.`);
});

function walledIn(rest = {}) {
  const { grid, data } = plain(5, 5);
  for (let side = 0; side < 4; side++) grid.setSide(data.start, side, Side.Strong);
  return { ...data, name: 'Shut', ...rest };
}

test.each([
  ['no way out', { include: [walledIn()] }, /maze 1 \(Shut\): There is no solution/],
  ['too little health', { include: [walledIn({ pieces: { health: 5 } })] }, /cannot be won/],
  ['a maze too fine', { include: [plain(5, 5).data, plain(200, 9).data] }, /maze 2: At 200 × 9/],
  ['a long word', { text: 'Wolfeschlegelsteinhausen' }, /too long for the page/],
  ['an unprintable author', { author: '迷' }, /author’s name: 迷/],
])('a book with %s is refused', (_, rest, cause) => {
  expect(() => bookPage({ ...ORDER, ...rest }, 0)).toThrow(cause);
});

test('a single page takes the paper, and turns for a wide maze', () => {
  const sizeOf = (maze, paper) => WRITERS.get('pdf').page(maze, { paper });
  expect(sizeOf(plain(30, 10), 'letter')).toMatchObject({ width: 792, height: 612 });
  expect(sizeOf(plain(20, 20), '6x9')).toMatchObject({ width: 432, height: 648 });
});

test('the guide of a bound book tells the rules of the mazes that it holds', () => {
  const guide = (rest) => wordsOf(bookPage({ ...ORDER, bound: true, count: 20, ...rest }, 1)).join(' ');
  const gem = { ...plain(9, 9).data, pieces: { gems: [plain(9, 9).grid.cellOf([4, 4])] } };
  const built = makeMaze({ generator: 'kruskal', seed: '1', width: 9, height: 9, weave: 100, floors: 2 }).data;
  expect(guide({ include: [gem] })).not.toMatch(/health|bridge|Stairs/);
  expect(guide({ include: [built] })).toMatch(/bridge.*Stairs/);
  expect(guide({ include: [gem], printAs: 'puzzle' })).toMatch(/without crossing a wall.*gives you health/);
  const onlyPuzzles = guide({ count: 0, include: Array(20).fill(puzzle('25').data) });
  expect(onlyPuzzles).toContain('You may go through inner walls');
  expect(onlyPuzzles).not.toContain('without crossing');
});

test('an included maze with a gem stays a maze for paper, and a level keeps its monsters', () => {
  const words = (data, page = 0) => wordsOf(bookPage({ ...ORDER, count: 0, include: [data] }, page)).join(' ');
  const gem = { ...plain(9, 9).data, pieces: { gems: [plain(9, 9).grid.cellOf([4, 4])] } };
  expect(words(gem)).toContain('Gem, a bonus');
  expect(words(gem) + words(gem, 1)).not.toMatch(/health/i);
  const hazards = { monsters: 2, traps: 2, weakWallPercent: 10 };
  expect(words(makeMaze({ ...plain(9, 9).data.recipe, hazards }).data)).toContain('Monster −25');
});

test('only the answer that is too fine to share a page gets one of its own', () => {
  const order = { ...ORDER, count: 10, include: [plain(9, 9).data, plain(100, 100).data] };
  const answersOn = (page) => wordsOf(bookPage(order, page)).flatMap((text) => /^Maze (\d+)$/.exec(text)?.[1] ?? []);
  expect(bookPage(order, 0).pageCount).toBe(12 + 4);
  expect([12, 13, 14, 15].map((page) => answersOn(page).join(' '))).toEqual(['1 3 4 5', '2', '6 7 8 9', '10 11 12']);
});
