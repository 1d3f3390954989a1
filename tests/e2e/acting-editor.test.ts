import { expect, test } from 'vitest';
import { row, textOfBoard } from '../support/boards';
import { Scratch } from '../support/scratch';
import { expectText, useGames } from './setting';

const open = useGames();
const fileOf = (board: object) => new Scratch().write('test.maze', textOfBoard(board));

test('a gate is placed by mouse or by keys, and the verdict follows it', async () => {
  const game = await open(undefined, { file: fileOf(row(5)), flags: ['--browser', '--no-open', '--edit'] });
  await game.page.setViewportSize({ width: 800, height: 600 });
  await game.button('Gate').click();
  await game.click(2.5, 0);
  await expectText(game, 'findings', /Gates or boulders block every way/);
  await game.button('Plate').click();
  await game.click(2, 0);
  await expectText(game, 'findings', /Par 4/);
  await game.button('Gate').click();
  await game.click(2, 0);
  await game.press('Shift+ArrowLeft');
  await expectText(game, 'findings', /Gates or boulders block every way/);
});

test('a hint and the autopilot say so when the search is too large', async () => {
  const boulders = Array.from({ length: 100 }, (_, at) => [1 + 2 * (at % 10), 1 + 2 * Math.floor(at / 10)]);
  const gates = [
    [21, 20],
    [20, 21],
  ].map((beside) => [beside, [21, 21]]);
  const cells = Array(22).fill('0'.repeat(22));
  const board = { width: 22, height: 22, cells, start: [0, 0], exits: [[21, 21]], boulders, gates };
  const game = await open(undefined, { file: fileOf(board) });
  for (const key of ['h', 'Home']) {
    await game.press(key);
    await expectText(game, 'notice', /no proof of the best route/);
    await game.press('Escape');
    await expect.poll(() => game.text('notice')).toBe('');
  }
  expect(await game.number('steps')).toBe(0);
});
