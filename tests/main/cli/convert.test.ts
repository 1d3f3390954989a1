import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { paint, png, TEXTS, TILES } from '#tests/support/foreign-samples';
import { CAN_SYMLINK } from '#tests/support/links';
import { scratchFolder } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

test('convert turns a picture into a maze file and tells what it assumed', () => {
  const { status, stdout, stderr } = run('convert - --thin --format maze', { input: png(paint(TILES)) });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ start: [0, 0], exits: [[0, 1]], cells: ['662', '668'] });
  expect(stderr).toContain('gap in the border at 0,1');
});

test('solve takes the ends of a map that has none, and then assumes nothing', () => {
  const { stdout, stderr } = run('solve - --from 1,1 --to 5,3 --json', { input: TEXTS.movingai });
  expect([JSON.parse(stdout).steps, stderr]).toEqual([6, '']);
});

test('info takes the options for reading', () => {
  const { stdout } = run('info - --from-format HEX --start 2,0 --exit 2,1 --json', { input: TEXTS.hex });
  expect(JSON.parse(stdout)).toMatchObject({ width: 3, height: 2, solutionLength: 1 });
  expectRefusal(run('info - --from-format jpeg', { input: TEXTS.hex }), 'movingai');
});

test('unknown characters that could be ends get a question, and naming them settles it', () => {
  const input = '#######\n#a ~ z#\n# #~# #\n#     #\n#######';
  expectRefusal(run('solve -', { input }), 'Marks: 4. Give the ends with --start and --exit');
  const stepsWith = (flags: string) => JSON.parse(run(`solve - --json --exit-char z ${flags}`, { input }).stdout).steps;
  expect([stepsWith('--floor-char ~'), stepsWith('--wall-char #~ --start-char a')]).toEqual([4, 8]);
});

test.runIf(CAN_SYMLINK)('a loop of symbolic links is put into words', () => {
  const cwd = scratchFolder();
  symlinkSync('loop', join(cwd, 'loop'));
  for (const args of ['solve loop', '-W 3 -H 3 -o loop']) expectRefusal(run(args, { cwd }), 'round in a circle');
});

test('--no-invert takes 1 as wall, whatever the file suggests', () => {
  const input = '01000\n01110\n00010\n01110\n01000';
  const movesWith = (flags: string) => JSON.parse(run(`solve - --json ${flags}`, { input }).stdout).moves;
  expect(['', '--invert', '--no-invert --start 0,0 --exit 0,4'].map(movesWith)).toEqual([
    'SEESSWWS',
    'SEESSWWS',
    'SSSS',
  ]);
  expectRefusal(run('solve - --no-invert', { input }), 'Give the ends with --start and --exit');
});

test('a PDF says when it has no room for the share code', () => {
  expect(run(`-W 5 -H 5 -S ${'x'.repeat(60)} --format pdf`).stderr).toContain('share code does not fit');
  expect(run('-W 5 -H 5 -S short --format pdf').stderr).toBe('');
});
