import { expect, test } from 'vitest';
import { expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();

test('a preview shows steps and known damage, and a clicked walk stops on the hidden trap', async () => {
  const game = await open(LOOP);
  await game.hover(5, 0);
  await expect.poll(() => game.page.locator('.tip').textContent()).toBe('5 steps−25');
  await game.click(5, 0);
  await expectVitals(game, 2, 90);
  await game.page.waitForTimeout(400);
  await expectVitals(game, 2, 90);
  await game.click(5, 0);
  expect(await game.outcome()).toBe('won');
  expect(await game.page.getByRole('region', { name: 'Result' }).innerText()).toContain('By mouse');
});

test('one’s own cell does nothing, a sealed cell says so, and a wall is passed by clicking it', async () => {
  const game = await open('+-+-+-+\n|S:  E|\n+-+-+-+');
  await game.click(0, 0);
  await game.click(2, 0);
  await expectText(game, 'notice', /no way to that cell/);
  await expectVitals(game, 0, 100);
  await game.hover(0.7, 0);
  await expect.poll(() => game.page.locator('.tip').textContent()).toBe('Weak wall−5');
  await game.click(0.7, 0);
  await expectVitals(game, 1, 95);
});

test('after a resize, at twice the pixel ratio, a click still hits its cell', async () => {
  const game = await open(LOOP, { context: { deviceScaleFactor: 2 } });
  await game.page.setViewportSize({ width: 800, height: 600 });
  await game.click(3, 1);
  await expectVitals(game, 4, 100);
  await expect.poll(() => game.count('player', [3, 1])).toBeGreaterThan(2000);
});

test('the wheel zooms at the cursor, edges and drags pan, and a step brings the view back', async () => {
  const game = await open();
  const { mouse } = game.page;
  await game.press('F7');
  await expectText(game, 'size', '200 × 200');
  await game.press('Space');
  const home = await game.view();
  await mouse.move(700, 400);
  await mouse.wheel(0, -200);
  await expect.poll(async () => (await game.view()).scale).toBeGreaterThan(home.scale);
  const zoomed = await game.view();
  expect((700 - zoomed.x) / zoomed.scale).toBeCloseTo((700 - home.x) / home.scale, 0);

  await mouse.down();
  await mouse.move(400, 300, { steps: 3 });
  await mouse.up();
  expect(await game.view()).toEqual({ ...zoomed, x: zoomed.x - 300, y: zoomed.y - 100 });
  await mouse.move(1275, 300);
  await game.page.waitForFunction(
    () => Number.parseFloat(document.querySelector<HTMLElement>('.maze').dataset.view) < -1200,
  );
  await mouse.move(700, 400);
  await expectText(game, 'steps', 0);
  await game.press('Shift+ArrowRight');
  await expect.poll(async () => (await game.view()).x).toBeGreaterThan(0);
});

test('the wheel sets the autopilot’s speed, and an arrow takes over', async () => {
  const game = await open();
  await game.press('F7');
  await expectText(game, 'size', '200 × 200');
  await game.press('Home');
  await expectText(game, 'speed', /\d/);
  await game.page.mouse.move(640, 400);
  await game.page.mouse.wheel(0, 1000);
  await expectText(game, 'speed', '2/s');
  await game.walk('N');
  await expectText(game, 'speed', '');
  expect(await game.page.getByTestId('outcome').count()).toBe(0);
});

test('after a level is chosen with the mouse, Space does not open the menu again', async () => {
  const game = await open(LOOP);
  await game.page.getByTitle('Choose a level').click();
  await game.page.getByRole('menuitem', { name: /^Level 2/ }).click();
  await expectText(game, 'size', '30 × 30');
  await game.press('Space', 'Shift+ArrowDown');
  await expectText(game, 'steps', 1);
  expect(await game.page.getByRole('menu').count()).toBe(0);
});
