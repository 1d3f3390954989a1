import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { png } from '#tests/support/mask-pictures';
import { scratchFolder } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

const infoOf = ({ bytes }) => JSON.parse(run('info - --json', { input: bytes }).stdout);

test('the code that info prints makes the same file', () => {
  const made = run('-W 25 -H 20 -S hello --mask Heart --loops 20 --exit farthest --hazards many --format maze');
  const info = infoOf(made);
  expect(info).toMatchObject({ width: 25, height: 20, monsters: JSON.parse(made.stdout).monsters.length });
  expect(run(`--code ${info.shareCode} --format maze`).stdout).toBe(made.stdout);
  expect(run('info -', { input: made.bytes }).stdout).toContain(`Dead ends:  ${info.deadEnds}\n`);
});

test('--difficulty names the flags that make its maze again', () => {
  const made = run('-W 20 -H 20 -S 1 --difficulty easy --format maze');
  expect(infoOf(made).difficulty.band).toBe('easy');
  expect(run(`-W 20 -H 20 --format maze ${/with (.*)/.exec(made.stderr)[1]}`).stdout).toBe(made.stdout);
});

test('--daily takes a date, or the local one', () => {
  const seedOf = (args, TZ = 'UTC') =>
    JSON.parse(run(`--format maze ${args}`, { env: { ...process.env, TZ } }).stdout).recipe.seed;
  expect(seedOf('--daily 2027-01-31')).toBe('daily-2027-01-31');
  // These zones are 25 hours apart, so they never share a date.
  expect(seedOf('--daily', 'Pacific/Kiritimati') > seedOf('--daily', 'Pacific/Pago_Pago')).toBe(true);
});

test('a PNG gives its shape, and no share code', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'l.png'), png(['#.', '##']));
  const info = infoOf(run('-W 6 -H 6 --mask l.png --format maze', { cwd }));
  expect([info.cells, info.shareCode]).toEqual([27, undefined]);
});

test('a slow size is warned of before the work starts', () => {
  // The file is no picture, which ends the run right after the warning.
  expect(run('-W 9000 -H 9000 -A aldous-broder --mask package.json').stderr).toMatch(/is slow above.*\n.*not a PNG/);
});

test('a thin maze is warned of, and its figures do not wait for its code', () => {
  const made = run('-W 8000 -H 2 -A wilson -S 1 --format maze');
  expect(made.stderr).toContain('long, thin or winding');
  const quick = run('info - --json', { input: made.bytes });
  expect(quick.stderr).toContain('--share-code');
  const { shareCode, ...figures } = JSON.parse(run('info - --json --share-code', { input: made.bytes }).stdout);
  expect(shareCode).toMatch(/^[\w-]+$/);
  expect(JSON.parse(quick.stdout)).toEqual(figures);
});

test.each([
  ['-W 9 -H 9 --loops 101', 'from 0 to 100'],
  ['-W 9 -H 9 --mask blob', 'circle, heart'],
  ['-W 9 -H 9 --hazards all', 'few, many'],
  ['--code ABCDE', 'not valid'],
  ['--code ABCDE -S 1', '--code cannot be combined with -S'],
  ['--daily tomorrow', 'not a date'],
  ['info missing.maze', 'no file'],
])('refuses %s', (args, cause) => expectRefusal(run(args), cause));

test('a file that does not show its ends still gets the figures of its walls, and none of a route', () => {
  const { status, stdout, stderr } = run('info - --json', { input: 'XXXXX\nX   X\nX X E\nX   X\nXXEXX\n' });
  const info = JSON.parse(stdout);
  expect([status, info.width, info.loops, info.endsKnown, 'solutionLength' in info]).toEqual([0, 5, 1, false, false]);
  expect(stderr).toContain('--start and --exit');
});
