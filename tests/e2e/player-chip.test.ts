import { expect, test } from 'vitest';
import { LOOP, useGames } from './setting';

const open = useGames();

test('the longest name of a nameless player, the Ukrainian one, is not cut in the smallest window', async () => {
  const game = await open(LOOP, { context: { locale: 'uk-UA', viewport: { width: 800, height: 600 } } });
  await game.choose('Гравці…');
  await game.page.getByRole('dialog').getByRole('textbox').first().fill('Ія');
  await game.press('Enter');
  const name = game.page.locator('.player-chip > bdi');
  await expect.poll(() => name.textContent()).toBe('Ія');
  const overflow = await name.evaluate((element) => {
    element.textContent = 'Гравець';
    return element.scrollWidth - element.clientWidth;
  });
  expect(overflow).toBe(0);
});
