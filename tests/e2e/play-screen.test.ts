import { expect, test } from 'vitest';
import { COMMANDS } from '#tests/support/page-modes';
import type { GamePage } from '../support/game-page';
import { Scratch } from '../support/scratch';
import { axeFaults, expectCount, expectText, LOOP, useGames } from './setting';

const open = useGames();
const STILL = { reducedMotion: 'reduce' } as const;
const MOST_CONTROLS = 12;

function countControls({ page }: GamePage): Promise<number> {
  return page
    .locator('button, a[href], input, select, summary, [role=button], .minimap')
    .filter({ visible: true })
    .count();
}

test('no game shows more than 12 controls, even with the minimap and the speed', async () => {
  const game = await open(undefined, { context: STILL });
  await game.page.locator('.first-card').waitFor();
  expect(await countControls(game)).toBeLessThanOrEqual(MOST_CONTROLS);
  for (const [key, size] of [
    ['F1', '18 × 17'],
    ['F7', '200 × 200'],
  ]) {
    await game.press(key);
    await expectText(game, 'size', size);
    await game.press('Home');
    await game.page.locator('.speed').waitFor();
    expect(await countControls(game), key).toBeLessThanOrEqual(MOST_CONTROLS);
  }
  expect(await game.page.locator('.minimap').isVisible()).toBe(true);
  for (const [code, handle] of [
    ['puzzle-41', 'instruction'],
    ['expedition-7', 'torch'],
  ]) {
    await game.press('x');
    await game.page.getByRole('textbox').last().fill(code);
    await game.press('Enter');
    await expectCount(game, handle, 1);
    expect(await countControls(game), code).toBeLessThanOrEqual(MOST_CONTROLS);
  }
});

test('the search lists every command, shows its key, says when it does not apply, and runs it', async () => {
  const game = await open(LOOP);
  const { page } = game;
  const options = page.getByRole('option');
  await game.button('Menu').click();
  expect(await page.locator('.menu button').count()).toBeLessThanOrEqual(22);
  await page.getByRole('menuitem', { name: /^Find a command/ }).click();
  await expect.poll(() => options.count()).toBe(COMMANDS.length - 1);
  await page.keyboard.type('undo');
  await expect.poll(() => options.allTextContents()).toEqual(['Undo a stepNot available nowU']);
  await game.press('Enter');
  await page.getByRole('combobox').fill('autopilot');
  await expect.poll(() => options.allTextContents()).toEqual(['AutopilotOffHome key']);
  await page.getByRole('combobox').fill('pause');
  await game.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectCount(game, 'paused', 1);

  await game.press('p');
  await game.button('Menu').click();
  await page.keyboard.type('level');
  expect(await page.getByRole('combobox').inputValue()).toBe('level');
  await game.press('ArrowDown', 'Enter');
  await expectText(game, 'size', '30 × 30');
  await expectCount(game, 'paused', 0);
});

test('the first card lies beside the maze, lets play go on, and stays gone once it is closed', async () => {
  const dataDir = new Scratch().folder;
  const game = await open(undefined, { dataDir, context: STILL });
  const card = game.page.getByRole('complementary', { name: 'How to play' });
  await card.waitFor();
  expect(await card.locator('.damage').allTextContents()).toEqual(['−10', '−5', '−25', '−10']);
  expect(await axeFaults(game)).toEqual([]);
  expect(await game.page.getByTestId('time').isVisible()).toBe(false);
  for (const [width, height] of [
    [640, 400],
    [800, 600],
  ]) {
    await game.page.setViewportSize({ width, height });
    const [left] = await game.pixelOf(-0.5, 0);
    const box = await card.boundingBox();
    expect(box.x + box.width).toBeLessThan(left);
  }
  await game.force('E');
  await expectText(game, 'steps', 1);
  await game.button('Got it').click();
  await game.page.getByTestId('time').waitFor();
  await game.quit();

  const next = await open(undefined, { dataDir, context: STILL });
  await next.press('F1');
  await expectText(next, 'steps', 0);
  await next.view();
  expect(await next.page.locator('.first-card').count()).toBe(0);
});
