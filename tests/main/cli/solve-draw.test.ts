import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { sampleText } from '../../support/samples';
import { scratchFolder } from '../../support/scratch';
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
