import { expect, test } from 'vitest';
import { t } from '#shared/text/translate';
import { Scratch } from '../support/scratch';
import { axeFaults, expectText, LOOP, useGames } from './setting';

const open = useGames();

test('New maze remembers all but the seed in the next launch, and names what is folded away', async () => {
  const dataDir = new Scratch().path('data');
  const first = await open(LOOP, { dataDir });
  await first.press('n');
  for (const id of ['hex', 'small']) await first.pick(id);
  await first.unfold();
  await first.page.getByLabel('Generator').selectOption('wilson');
  await first.page.getByLabel('Seed').fill('mine');
  await first.quit();

  const game = await open(LOOP, { dataDir });
  // The child's maze, changed or not, leaves what is remembered alone.
  await game.press('z');
  await game.button(t('home.child')).click();
  expect(await game.page.locator('.fold .changes').innerText()).toBe('Classic');
  await game.pick('triangle');
  await game.button('Play').click();
  await expectText(game, 'size', '12 × 5 · triangular');
  await game.press('n');
  expect(await game.page.locator('.fold .changes').innerText()).toMatch(/^Wilson[^·]*$/);
  await game.button('Edit').click();
  await game.page.locator('[data-testid=verdict][data-winnable=yes]').waitFor();
  await expectText(game, 'size', '14 × 10 · hexagonal');
});

test('a tiny maze goes from New maze to a PDF', async () => {
  const game = await open(LOOP);
  await game.press('n');
  await game.pick('tiny');
  await game.button('Print').click();
  await expect.poll(() => game.page.locator('.sheet text').allTextContents()).toContain('Finish');
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button('Save').click()]);
  expect(download.suggestedFilename()).toMatch(/\.pdf$/);
  await expectText(game, 'size', '6 × 5');
});

test('the chart is a table too, and a long comparison can be cancelled', async () => {
  const game = await open(LOOP, { context: { reducedMotion: 'reduce' } });
  const { page } = game;
  await game.press('z');
  await game.button('Your own micromouse').click();
  await page.locator('.own-mouse').waitFor();
  expect(await axeFaults(game)).toEqual([]);
  await game.press('Escape', 'z');
  await game.button('Compare algorithms').click();
  // About a tenth of the backtracker's 400 cells are dead ends.
  await page.getByRole('row', { name: /backtracker 4\d\.\d ± \d/i }).waitFor();
  expect(await axeFaults(game)).toEqual([]);
  await page.getByLabel('Size').selectOption('100');
  await game.button('Cancel').click();
  await game.button('Run it again').waitFor();
  expect(await page.locator('.bar-mean').count()).toBe(0);
});
