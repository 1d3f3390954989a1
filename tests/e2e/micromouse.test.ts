import { expect, test } from 'vitest';
import { axeFaults, expectText, LOOP, useGames } from './setting';

const open = useGames();

const LINES = ['turnRight', 'moveForward 2', 'setColor 1 0 r', 'setText 3 0 <b>x</b>', 'moveForward 3'];

test('a watched mouse scrubs both ways, races a solver, and leaves its maze to be played', async () => {
  const flags = ['--browser', '--no-open', '--max-idle', '100'];
  const mouse = [process.execPath, '-e', `console.log(${JSON.stringify(LINES.join('\n'))})`];
  const game = await open(LOOP, { flags, mouse });
  const { page } = game;
  const overlay = page.locator('.board-overlay');
  const isDrawnOn = async (x: number, y: number): Promise<boolean> =>
    overlay.evaluate(
      (canvas: HTMLCanvasElement, [left, top]) =>
        Boolean(
          canvas
            .getContext('2d')
            ?.getImageData(left - 8, top - 8, 16, 16)
            .data.some(Boolean),
        ),
      await game.pixelOf(x, y),
    );
  const marks = async () => [await isDrawnOn(1, 1), await isDrawnOn(3, 1)];
  await expectText(game, 'mouse-progress', 'Arrived at step 3');
  await expect.poll(marks).toEqual([true, true]);
  expect(await page.locator('b', { hasText: /^x$/ }).count()).toBe(0);
  await page.getByRole('slider').fill('1');
  await expectText(game, 'mouse-progress', 'Not at the goal yet');
  await expect.poll(marks).toEqual([false, false]);

  await page.getByLabel('Race against').selectOption('bfs');
  await expectText(game, 'rival-progress', /Arrived at step \d+/);
  expect(await axeFaults(game)).toEqual([]);
  await page.getByRole('region', { name: 'Your mouse' }).getByRole('button', { name: 'Close' }).click();
  await expect.poll(() => overlay.count()).toBe(0);
  await game.walk('E');
  await expectText(game, 'steps', 1);
});
