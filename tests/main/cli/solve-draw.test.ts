import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { sampleText } from '#tests/support/samples';
import { scratchFolder } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

test('--draw saves the picture with the route, and leaves the report as it is', () => {
  const target = join(scratchFolder(), 'route.png');
  const input = run('generate -W 6 -H 5 -S 1 --format png').bytes;
  const { status, stdout } = run(['solve', '-', '--json', '--draw', target], { input });
  expect({ status, stdout }).toEqual({ status: 0, stdout: run('solve - --json', { input }).stdout });
  const [drawn, { width, height }] = [decode(readFileSync(target)), decode(input)];
  expect(drawn).toMatchObject({ width, height });
  expect(Buffer.from(drawn.data).includes('e6199bff', 0, 'hex')).toBe(true);
});

test('--draw needs a picture to draw on, and the name of a PNG', () => {
  const target = join(scratchFolder(), 'route.png');
  expectRefusal(run(['solve', '-', '--draw', target], { input: sampleText() }), 'not a picture');
  expect(existsSync(target)).toBe(false);
  expectRefusal(run('solve - --draw route.jpg', { input: '' }), 'must end in .png');
});

test('the built program finds its decoders', () => {
  expectRefusal(run('solve -', { input: Buffer.from('GIF89a\xff\xff\xff\xff\0\0\0;', 'latin1') }), 'million pixels');
});

test('two pixels are the ends, and `line` runs from the one to the other', () => {
  const input = run('generate -W 6 -H 5 -S 1 --format png --cell-size 20 --margin 10').bytes;
  const { line } = JSON.parse(run('solve - --json --start-pixel 41,41 --exit-pixel 101,81', { input }).stdout);
  expect([line[0], line.at(-1)]).toEqual([
    [42, 42],
    [102, 82],
  ]);
  expectRefusal(run('solve - --start-pixel 1,1', { input: sampleText() }), 'has no pixels');
});

test('a picture that does not show its ends gets status 2, and a message that names both options', () => {
  const input = run('generate -W 9 -H 8 -S 1 --weave 60 --format png').bytes;
  expectRefusal(run('solve -', { input }), '--start-pixel and --exit-pixel');
});
