import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_CLI } from '#tests/support/browser-host';
import { expectRefusal, run } from './run';

const fileOf = (flags: string) => JSON.parse(run(`${flags} -S 1 --format maze`).stdout);

test('--text makes one maze in the shape of the word, from its first letter to its last', () => {
  const { cells, start, exits, width, height } = fileOf('--text Її');
  const dotAt = (x: number, y: number) => (cells[4 * y + 2][4 * x + 2] === '#' ? ' ' : '#');
  const dots = [0, 2, 3, 6].map((y) => [0, 1, 2, 3, 4, 5, 6].map((x) => dotAt(x, y)).join(''));
  expect(dots).toEqual(['# # # #', '### ###', ' #   # ', '### ###']);
  expect([width, height, start[0], exits[0][0]]).toEqual([28, 28, 0, 27]);
  const input = run('--text Zoë-Ann -S 1 --format maze').stdout;
  expect(JSON.parse(run('info - --json', { input }).stdout).loops).toBe(0);
  expect(run('solve -', { input }).status).toBe(0);
});

test('--text keeps its proportions when one side is given, on any grid', () => {
  expect(fileOf('--text Hi -H 10')).toMatchObject({ width: 14, height: 10 });
  expect(fileOf('--text Hi -W 56 --grid hex')).toMatchObject({ width: 56, height: 40 });
});

test('an SVG has real units, a hairline and no background', () => {
  const svg = run('-W 10 -H 5 --margin 0 --wall-width 0.25 --floor-colour none --size 150mm --format svg').stdout;
  expect(svg).toContain(`width="150mm" height="${((150 * 100.25) / 200.25).toFixed(3)}mm" viewBox="0 0 200.25 100.25"`);
  expect(svg).toContain('stroke-width="0.25"');
  expect(svg).not.toMatch(/<rect width/);
});

test.each([
  ['--text 迷路', '“迷”'],
  ['--text=-', '1 to 60 letters'],
  [`--text ${'a'.repeat(61)}`, '1 to 60 letters'],
  ['--text a --mask star', '--text and --mask'],
  ['-W 3 -H 3 --format svg --size 150', '"150" is not a width'],
  ['-W 3 -H 3 --format svg --size 0mm', '"0mm" is not a width'],
  ['-W 3 -H 3 --format png --wall-width 0.5', 'Only an SVG'],
  ['-W 3 -H 3 --format png --floor-colour none', 'Only an SVG'],
])('%s is refused', (flags, cause) => expectRefusal(run(flags), cause));

test('the writers bring no reader into the bundle that every run parses', () => {
  expect(readFileSync(BUILT_CLI, 'utf8').includes('ZodError')).toBe(false);
});
