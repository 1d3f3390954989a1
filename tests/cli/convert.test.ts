import { expect, test } from 'vitest';
import { paint, png, TEXTS, TILES } from '../formats/foreign-samples';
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
