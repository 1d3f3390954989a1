import { inflateSync } from 'node:zlib';
import seedrandom from 'seedrandom';
import { expect, test, vi } from 'vitest';
import { importFile } from '#main/convert/readers';
import { lossesOf, WRITERS } from '#main/convert/writers';
import { makeMaze } from '#main/engine/making/make-maze';
import { SOLVERS } from '#main/engine/solvers/registry';
import { HtmlWriter } from '#main/formats/html/html-writer';
import { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { drawn, mazeOfBoard } from '#tests/support/boards';
import { bruteForce, randomLivelyBoard } from '#tests/support/brute-force';
import { KINDS, recipeOf } from '#tests/support/grids';

const writer = WRITERS.get('html');
const pageOf = (maze, options = {}) => Buffer.concat([...writer.write(maze, options)]).toString();
const read = async (file: string | Buffer) => importFile(Buffer.from(file), { name: 'x.html', maxSide: 5000 });
/** What the page's script is given. */
const gameIn = (page: string) =>
  JSON.parse(
    inflateSync(Buffer.from(/"mazewright-game" content="(.*)"/.exec(page)[1], 'base64'))
      .toString()
      .split('\n')[0],
  );
const small = makeMaze({ generator: 'backtracker', seed: '1', width: 5, height: 4 });

test.each(Object.keys(KINDS))('a page of a %s maze gives that maze back', async (kind) => {
  const maze = makeMaze(recipeOf(kind, 7, 7));
  expect((await read(pageOf(maze))).maze.data).toEqual(maze.data);
});

test('par is that of a brute force, and the pieces come back', async () => {
  const random = seedrandom('pages');
  const pars = new Set();
  for (let round = 0; round < 40; round++) {
    const board = randomLivelyBoard(random, 4);
    const maze = mazeOfBoard(board);
    const page = pageOf(maze);
    pars.add(gameIn(page).par);
    expect(gameIn(page).par).toBe(bruteForce(board)?.par ?? 'unwinnable');
    expect((await read(page)).maze.data).toEqual(maze.data);
  }
  expect(pars.size).toBeGreaterThan(3);
});

test('par follows the rules, and a maze that cannot be won is reported', () => {
  const maze = mazeOfBoard(drawn('S|E'));
  expect([gameIn(pageOf(maze)).par, gameIn(pageOf(maze, { rules: 'classic' })).par]).toEqual([1, 'unwinnable']);
  expect(lossesOf(writer, maze, { rules: 'classic' })).toEqual([{ key: 'share.unwinnable.classic' }]);
});

test('a page with Classic rules takes no monster or trap out of the maze, and gives them back', async () => {
  const hazards = { monsters: 3, traps: 2, weakWallPercent: 10 };
  const recipe = { generator: 'backtracker', seed: '1', width: 9, height: 9, hazards };
  const maze = makeMaze(recipe);
  const page = pageOf(maze, { rules: 'classic' });
  expect([maze.data, (await read(page)).maze.data]).toEqual([makeMaze(recipe).data, makeMaze(recipe).data]);
});

test.each([
  () => ({ route: { steps: 9 }, approximate: true }),
  () => {
    throw new UserError('noProof');
  },
])('a route that is not proven shortest is never called par', (solve) => {
  const spy = vi.spyOn(SOLVERS.get('optimal'), 'solve').mockImplementation(solve);
  const maze = Maze.from(small.data);
  const [page, losses] = [pageOf(maze), lossesOf(writer, maze)];
  spy.mockRestore();
  expect([gameIn(page).par, losses]).toEqual(['unknown', [{ key: 'share.page.noPar' }]]);
});

test('a name adds no markup, and comes back whole', async () => {
  const name = '</title></script><!-- "\' $& $` \u2028 MAZEWRIGHT-FILE[x]\n```\n#####\n#S E#\n#####\n```';
  const [plain, page] = [small, Maze.from({ ...small.data, name })].map((maze) => pageOf(maze));
  expect(page.replace(/[^<>"\n]/g, '')).toBe(plain.replace(/[^<>"\n]/g, ''));
  expect((await read(page)).maze.data.name).toBe(name);
});

test('from the game, a page holds the title and result that were shown, and neither the seed nor the old name', async () => {
  const challenge = { title: 'Level 1', place: 'ice', toBeat: { name: 'Ann', steps: 30, hadHelp: false } };
  const page = pageOf(Maze.from({ ...small.data, name: 'private' }), { challenge });
  const { cells, recipe: _, ...bare } = small.data;
  const maze = { ...bare, name: 'Level 1' };
  expect(gameIn(page)).toEqual({ ...challenge, maze, rules: 'adventure', language: 'en', par: expect.any(Number) });
  expect((await read(page)).maze.data).toEqual({ ...maze, cells });
});

test.each<[string, (page: string) => string | Buffer]>([
  ['Windows line ends', (page) => page.replaceAll('\n', '\r\n')],
  ['old Mac line ends', (page) => page.replaceAll('\n', '\r')],
  ['a wrapped line', (page) => page.replace(/(FILE\[.{30})/, '$1\r\n ')],
  ['UTF-16', (page) => Buffer.from(`\ufeff${page}`, 'utf16le')],
  ['a comment before it', (page) => `<!-- saved from url=(0014)about:internet -->\n${page}`],
])('a page opens with %s', async (_, change) => {
  expect((await read(change(pageOf(small)))).maze.data).toEqual(small.data);
});

test.each([
  ['<!DOCTYPE html><html><body><h1>Hello</h1></body></html>', 'import.other.page'],
  ['<!doctype html>\n<body><svg width="9" height="9"></svg>', 'import.other.page'],
  ['<html><script>x = {"format": "mazewright"}</script>', 'import.other.page'],
  [pageOf(small).replace(/(FILE\[.{40}).*/s, '$1'), 'import.other.damagedPage'],
  [pageOf(small).replace(/(FILE\[.{40}).{4}/, '$1AAAA'), 'import.other.damagedPage'],
])('other or damaged HTML is refused with the cause: %#', async (file, code) => {
  await expect(read(file)).rejects.toMatchObject({ code });
});

test('too many cells, counted over all floors, and too many bytes are refused with the limit', () => {
  expect(() => writer.checkSize(400, 250)).not.toThrow();
  expect(() => writer.checkSize(401, 250)).toThrow(/limit is 100000 cells/);
  expect(() => writer.checkSize(200, 200, {}, { kind: 'square', floors: 3 })).toThrow(/100000/);
  const kit = { policy: '', icon: '', style: '', licences: '', script: 'я'.repeat(499_700) };
  expect(() => new HtmlWriter(() => kit).write(small)).toThrow(/limit is 1000000 bytes/);
});
