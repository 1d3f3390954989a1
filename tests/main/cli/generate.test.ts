import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WRITERS } from '#main/convert/writers';
import { GENERATORS } from '#main/engine/generators/registry';
import { makeMaze } from '#main/engine/making/make-maze';
import { LEVELS, levelRecipe } from '#shared/game/levels';
import { readMaze } from '#tests/support/samples';
import { scratchFolder } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

const mazeOf = (args: string) => readMaze(run(`${args} --format maze`).bytes, { name: 'output', maxSide: 100 });
const plain = makeMaze({ generator: 'backtracker', seed: '42', width: 20, height: 10 });
const picture = Buffer.concat([...WRITERS.get('text').write(plain)]).toString();

test.each([
  '-W 20 -H 10 -S 42',
  'generate -W20 -H10 -S42',
  '--width=20 --height 10 --seed 42 -A backtracker --encoding UTF-8 --format text -o -',
])('"%s" prints the picture and nothing else', (args) => {
  expect(run(args)).toMatchObject({ status: 0, stdout: picture, stderr: '' });
});

test('CP866 shows the same picture in a byte a glyph', () => {
  const { bytes } = run('-W 20 -H 10 -S 42 --encoding cp866');
  expect(bytes).toHaveLength(21 * 82);
  expect(new TextDecoder('ibm866').decode(bytes)).toBe(picture);
});

test.each(GENERATORS.ids)('-A %s makes the maze that the game makes', (generator) => {
  const expected = makeMaze({ generator, seed: 'x', width: 9, height: 7 });
  expect(mazeOf(`-W 9 -H 7 -S x -A ${generator}`).data).toEqual(expected.data);
});

test('--option can be repeated', () => {
  const { recipe } = mazeOf('-W 9 -H 7 -A division --option walls=two --option min-room=2').data;
  expect(recipe?.options).toEqual({ walls: 'two', 'min-room': 2 });
});

test('seeds stay as they were typed, and give different mazes', () => {
  const seeds = ['0', '-1', '4294967296', '18446744073709551615', 'solve', '-V', 'зерно'];
  const mazes = seeds.map((seed) => mazeOf(`-W 12 -H 12 -S ${seed}`));
  expect(mazes.map((maze) => maze.data.recipe?.seed)).toEqual(seeds);
  expect(new Set(mazes.map((maze) => maze.grid.cells.join())).size).toBe(seeds.length);
});

test('a fresh seed is named, and makes the same maze again', () => {
  const first = run('-W 12 -H 12');
  const seed = /^Seed: (\S+)\n$/.exec(first.stderr)?.[1];
  expect(run(`-W 12 -H 12 -S ${seed}`).stdout).toBe(first.stdout);
  expect(run('-W 12 -H 12').stdout).not.toBe(first.stdout);
});

test('--level gives the level, and warns only where the format drops its hazards', () => {
  expect(mazeOf('--level F4 -S 7').data).toEqual(makeMaze(levelRecipe(LEVELS[3], '7')).data);
  expect(run('--level f1 -S 7 --format maze').stderr).toBe('');
  expect(run('--level F1 -S 7')).toMatchObject({ status: 0, stderr: expect.stringContaining('drops monsters') });
});

test.each([
  ['A.MAZE', '', '{'],
  ['a.txt', '', '│'],
  ['bare', '', '│'],
  ['a.json', '--format maze', '{'],
  ['a.maze', '--format text', '│'],
])('-o %s %s picks the format', (name, flags, beginning) => {
  const cwd = scratchFolder();
  expect(run(`-W 2 -H 2 -S 1 -o ${name} ${flags}`, { cwd })).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(readFileSync(join(cwd, name), 'utf8')[0]).toBe(beginning);
});

test.each([
  ['', 'Give a size'],
  ['-W 5', '-W needs -H'],
  ['-H 5', '-H needs -W'],
  ['-W 1 -H 5', '-W must be a whole number from 2 to 10000, not "1"'],
  ['-W 5 -H 10001', '-H must be a whole number from 2 to 10000'],
  ['-W -3 -H 5', 'not "-3"'],
  ['-W 2.5 -H 5', 'not "2.5"'],
  ['-W 1e3 -H 5', 'not "1e3"'],
  ['-W 5 -H', 'needs a value'],
  ['-W 5 -H 5 surplus', 'Too many arguments'],
  ['-W 5 -H 5 --seed=', 'A seed must have'],
  ['-W 5 -H 5 -A nonesuch', 'Choose from: backtracker'],
  ['-W 5 -H 5 -A division --option walls', 'NAME=VALUE'],
  ['-W 5 -H 5 -A division --option colour=red', 'has no option "colour"'],
  ['-W 5 -H 5 --encoding latin1', 'one of utf8, cp866'],
  ['-W 5 -H 5 --format nonesuch', 'no format "nonesuch"'],
  ['-W 5 -H 5 -o a.maze --encoding cp866', 'cannot be written in cp866'],
  ['-W 5 -H 5 -o a.doc', 'extension ".doc"'],
  ['-W 5 -H 5 --output=', '-o needs a path'],
  ['-W 5 -H 5 -o missing/a.maze', 'its folder does not exist'],
  ['--level F10', 'one of F1, F2'],
  ['--level F1 -W 5', '--level cannot be combined with -W'],
  ['--level F1 -A division', '--level cannot be combined with -A'],
])('"%s" is refused', (args, cause) => {
  const cwd = scratchFolder();
  expectRefusal(run(args, { cwd }), cause);
  expect(readdirSync(cwd)).toEqual([]);
});
