import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { scratchFolder } from '#tests/support/scratch';
import { expectRefusal, run } from './run';

test('the default book is 30 worksheets and 8 pages of answers', () => {
  const cwd = scratchFolder();
  expect(run('book -o book.pdf', { cwd })).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(cwd, 'book.pdf'), 'latin1').match(/\/Type \/Page\n/g)).toHaveLength(38);
});

test('the output flags reach the writer', () => {
  const { stdout } = run('-W 5 -H 4 -S 1 --format svg --solution --cell-size 10 --margin 0 --solution-colour 0AF');
  expect(stdout).toContain('viewBox="0 0 52 42"');
  expect(stdout).toContain('stroke="#00aaff"');
});

test('the built console draws a PNG of floors, and a book of another grid', () => {
  const cwd = scratchFolder();
  expect(run('--grid hex --floors 2 -W 6 -H 5 -S 1 -o a.png', { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(decode(readFileSync(join(cwd, 'a.png')))).toMatchObject({ channels: 4, height: 141 });
  expect(run('book --grid polar --floors 2 -n 2 -S 1 -o b.pdf', { cwd })).toMatchObject({ status: 0, stderr: '' });
});

test('the built console binds a book with a puzzle and a JPEG in it, and turns a single page', () => {
  const cwd = scratchFolder();
  copyFileSync(new URL('../print/book/turned.jpg', import.meta.url), join(cwd, 'a.jpg'));
  run('--puzzle 45 -o a.maze', { cwd });
  const flags = '--age 4 -n 16 -S 1 --bound --paper 6x9 --include a.maze --include a.maze --start-picture a.jpg';
  const cover = '--cover c.pdf --stock Cream --design night';
  expect(run(`book ${flags} ${cover} -o a.pdf`, { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'a.pdf'), 'latin1').match(/MediaBox \[0 0 432 648\]/g)).toHaveLength(26);
  expect(readFileSync(join(cwd, 'c.pdf'), 'latin1')).toContain('MediaBox [0 0 886.68 666]');
  expect(run('-W 30 -H 9 -S 1 --paper letter -o b.pdf', { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'b.pdf'), 'latin1')).toContain('MediaBox [0 0 792 612]');
});

test.each([
  ['book --bound -n 5', 'at least 24 pages'],
  ['book --author Ann', '--bound'],
  ['book --cover c.pdf', '--bound'],
  ['book --bound --stock cream', '--cover'],
  ['book --bound --cover a.pdf -o ./a.pdf', 'a file each'],
  ['-W 5 -H 5 --paper a5', '--paper does not apply to the text format, only to pdf'],
  ['book --grid round', 'polar, mixed'],
  ['--grid hex -W 500 -H 500 --format png', '32 million'],
  ['book --per-page 3', '1, 2, 4, 6'],
  ['book -o book.png', 'end in .pdf'],
  ['-W 5 -H 5 --format maze --solution', '--solution does not apply to the maze format'],
  ['-W 5 -H 5 --margin 3', 'only to svg, png'],
  ['-W 9000 -H 9000 --format png', 'smaller cell size'],
])('%s is refused', (args, cause) => {
  expectRefusal(run(args, { cwd: scratchFolder() }), cause);
});
