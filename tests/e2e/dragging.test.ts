import { expect, test } from 'vitest';
import { Drag, playerPixel } from '../support/drag';
import type { GamePage } from '../support/game-page';
import { devtoolsOf } from '../support/keys';
import { corridor } from '../support/picture';
import { expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

async function pixelsOf(game: GamePage, ...cells: number[][]): Promise<number[][]> {
  const { x, y, scale } = await game.view();
  return cells.map(([column, row]) => [x + (column + 0.5) * scale, y + (row + 0.5) * scale]);
}

test('a mouse and a pen lead the player, up to a monster and round it to the exit', async () => {
  const game = await open(LOOP);
  const cursor = () => game.page.locator('.maze').evaluate((maze) => getComputedStyle(maze).cursor);
  const [start, trap, exit, ...below] = await pixelsOf(game, [0, 0], [2, 0], [5, 0], [0, 1], [5, 1]);
  await game.page.mouse.move(start[0], start[1]);
  await expect.poll(cursor).toBe('grab');
  const mouse = new Drag(game.page, 'mouse');
  await mouse.press(start);
  await mouse.moveThrough(trap);
  await expectVitals(game, 2, 90);
  await mouse.moveThrough(exit);
  await expect.poll(() => game.page.locator('.tip').textContent()).toBe('Monster−25');
  expect([await game.number('steps'), await cursor()]).toEqual([3, 'grabbing']);
  await mouse.lift();

  const pen = new Drag(game.page, 'pen');
  await pen.press((await pixelsOf(game, [3, 0]))[0]);
  await pen.moveThrough(start, ...below, exit);
  await pen.lift();
  expect(await game.outcome()).toBe('won');
  await expectVitals(game, 13, 90);
  expect(await game.page.getByRole('region', { name: 'Result' }).innerText()).toContain('By mouse');
});

test('on a phone a finger traces a maze larger than the screen, which stays still under a resting finger', async () => {
  const game = await open(corridor(`S${' '.repeat(34)}E`), { context: PHONE });
  const finger = new Drag(game.page, 'touch');
  const before = await game.view();
  const [x, y] = await playerPixel(game.page);
  // A child's finger lands most of a cell beside the player, and wobbles over the walls.
  await finger.press([x + 4, y + 0.9 * before.scale]);
  await finger.moveThrough(...(await pixelsOf(game, [1, 0.3], [2, -0.7], [3, 0.6], [4, 0])));
  await expectVitals(game, 4, 100);
  const [[restX]] = await pixelsOf(game, [4, 0]);
  const resting = await game.view();
  await finger.moveThrough(...[2, -2, 2, -2].map((tremble) => [restX + tremble, y]));
  expect([await game.view(), await game.number('steps')]).toEqual([resting, 4]);

  // A palm that comes down meanwhile does not zoom.
  const devtools = await devtoolsOf(game.page);
  for (const [type, palmY] of [
    ['touchStart', 600],
    ['touchMove', 660],
  ] as const)
    await devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [
        { x: restX, y, id: 0 },
        { x: 200, y: palmY, id: 1 },
      ],
    });
  await finger.lift();
  expect((await game.view()).scale).toBe(before.scale);

  while ((await game.number('steps')) < 35) {
    const steps = await game.number('steps');
    await game.view();
    await finger.press(await playerPixel(game.page));
    await finger.moveThrough([300, y], [380, y]);
    await finger.lift();
    await expect.poll(() => game.number('steps')).toBeGreaterThan(steps);
  }
  await expectText(game, 'steps', 35);
  expect(await game.outcome()).toBe('won');
});
