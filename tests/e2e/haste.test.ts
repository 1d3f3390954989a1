import { expect, test } from 'vitest';
import type { GamePage } from '../support/game-page';
import { corridor } from '../support/picture';
import { expectCount, expectText, expectVitals, LOOP, SNAKE, useGames } from './setting';

const open = useGames();

/** A walk would have begun within a few frames. */
async function expectStill(game: GamePage, steps: number): Promise<void> {
  await game.view();
  expect([await game.number('steps'), await game.text('speed')]).toEqual([steps, '']);
}

test('neither a drag nor the second click of a double click walks', async () => {
  const game = await open(SNAKE);
  const { mouse } = game.page;
  await game.hover(2, 0);
  await mouse.down();
  await mouse.move(...(await game.pixelOf(6, 0)), { steps: 3 });
  await mouse.up();
  await expectStill(game, 0);

  await game.press('p');
  await game.page.getByText('Resume').dblclick();
  await expectCount(game, 'paused', 0);
  await expectStill(game, 0);

  await game.page.locator('.bar.top .primary').dblclick();
  await game.view();
  expect(await game.page.getByRole('dialog').count()).toBe(1);
  await game.press('Escape');

  await mouse.dblclick(...(await game.pixelOf(3, 0)));
  await expectVitals(game, 3, 100);

  // The making stands still for as long as the page's clock does.
  await game.page.evaluate('performance.now = () => 0');
  await game.press('F1');
  await expectText(game, 'size', '18 × 17');
  await mouse.dblclick(...(await game.pixelOf(3, 3)));
  await expectStill(game, 0);
});

test('a long clicked walk stops before the monster that would kill, and says why', async () => {
  const game = await open(SNAKE.replace('|                      E|', '|          M M M   M   E|'));
  await game.click(11, 4);
  await expectCount(game, 'assisted', 1);
  await game.page.mouse.wheel(0, -1000);
  await expectText(game, 'notice', /would kill you.* 25 health/);
  await expectVitals(game, 56, 25);
  await game.walk('W');
  await expectText(game, 'notice', '');
});

test('what is pressed while a maze is on its way never reaches the game before it', async () => {
  const game = await open(LOOP);
  await game.walk('E');
  const release = await game.holdBack('maze.generate');
  await game.press('F2', 'ArrowRight', 'Home');
  await expectStill(game, 1);
  await release();
  await expectText(game, 'size', '30 × 30');
  await expectCount(game, 'assisted', 1);
  await game.press('c');
  await game.page.locator('.tile', { hasText: '6 × 2' }).getByRole('button', { name: 'Resume' }).click();
  await expectVitals(game, 1, 100);
  await expectCount(game, 'assisted', 0);
  await expectCount(game, 'paused', 0);
});

test('a maze that is finished while the window is in the background waits', async () => {
  const game = await open(LOOP, { context: { reducedMotion: 'reduce' } });
  const release = await game.holdBack('maze.generate');
  await game.press('F1');
  await game.page.evaluate("dispatchEvent(new Event('blur'))");
  await release();
  await expectText(game, 'size', '18 × 17');
  await expectCount(game, 'paused', 1);
});

test('Esc ends a pause, then leaves full screen, and only then quits', async () => {
  const game = await open(LOOP);
  const isFull = () => game.page.evaluate(() => document.fullscreenElement !== null);
  await game.press('F11');
  await expect.poll(isFull).toBe(true);
  await game.press('p');
  await expectCount(game, 'paused', 1);
  await game.press('Escape');
  await expectCount(game, 'paused', 0);
  expect(await isFull()).toBe(true);
  await game.press('Escape');
  await expect.poll(isFull).toBe(false);
  await game.walk('E');
  await expectVitals(game, 1, 100);
  await game.press('Escape');
  expect(await game.host.exited).toBe(0);
});

test('no route is no help, and is said only while it is so; the autopilot keeps its speed through F10', async () => {
  const game = await open(corridor(`SMMMM${' '.repeat(200)}E`));
  for (const key of ['Home', 'h']) {
    await game.press(key);
    await expectText(game, 'notice', /No route/);
    await game.press('F10');
    await expectText(game, 'notice', '');
    await game.press('F10');
  }
  await expectCount(game, 'assisted', 0);
  await game.press('F10', 'Home');
  await expect.poll(() => game.number('steps')).toBeGreaterThan(4);
  await game.page.getByTestId('speed').hover();
  await game.page.mouse.wheel(0, 1000);
  await expectText(game, 'speed', '2/s');
  await game.press('F10');
  const steps = await game.number('steps');
  await expect.poll(() => game.number('steps')).toBeGreaterThan(steps);
  await expectText(game, 'speed', '2/s');
  const { scale } = await game.view();
  await game.press('Home');
  await game.page.locator('.minimap').hover();
  await game.page.mouse.wheel(0, -200);
  await expect.poll(async () => (await game.view()).scale).toBeGreaterThan(scale);
});
