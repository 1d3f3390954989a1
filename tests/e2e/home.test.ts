import { expect, test } from 'vitest';
import { makeFloor } from '#main/engine/expedition/expedition';
import { lettersOf } from '#shared/grid/square/cardinals';
import type { GamePage } from '../support/game-page';
import { expectCount, expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames({ still: true });
const named = (game: GamePage, name: string) => game.page.locator('.maze-name').getByText(name).waitFor();

test('starting anew hides nothing: each game and the draft is one click from Home, with its day', async () => {
  const game = await open(LOOP);
  const { page } = game;
  const underWay = page.getByRole('region', { name: 'Unfinished' }).getByRole('button');
  const fromHome = async (name: string | RegExp) => {
    await game.press('z');
    await game.button(name).first().click();
  };
  await game.walk('EE');
  for (const [seed, steps] of [
    ['7', 1],
    ['8', 3],
  ] as const) {
    await fromHome('Enter a code');
    await page.getByRole('textbox').fill(`expedition-${seed}`);
    await game.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await game.walk(lettersOf(makeFloor(seed, 1).route.moves).slice(0, steps));
    await expectText(game, 'steps', steps);
  }
  await fromHome(/^Puzzles/);
  await named(game, 'Tutorial 1 of 5');
  await game.walk('EE');
  await fromHome('Draw a maze');
  await page.locator('dialog [type=submit]').click();
  await expectCount(game, 'verdict', 1);
  await page.getByRole('textbox').first().fill('Castle');
  await game.press('Tab');
  await game.button('Home').click();
  await game.button('Level 2').click();
  await expectText(game, 'size', '30 × 30');

  await page.clock.setFixedTime(new Date().setHours(36));
  await game.press('z');
  await expect
    .poll(() => underWay.locator('strong').allTextContents())
    .toEqual(['Castle', 'Tutorial 1 of 5', 'Floor 1', 'Floor 1', expect.any(String)]);
  expect(await underWay.locator('.when').allTextContents()).toEqual(Array(5).fill('yesterday'));
  await underWay.nth(3).click();
  await expectVitals(game, 1, 100);
  await fromHome(/^Castle/);
  await expect.poll(() => page.getByRole('textbox').first().inputValue()).toBe('Castle');
  await fromHome(/^Puzzles/);
  await named(game, 'Tutorial 1 of 5');
  await expectText(game, 'steps', 2);
});

test('the arrows lead through Home, whose cards all get their pictures, and the bin gives a game back', async () => {
  const game = await open(LOOP);
  const { page } = game;
  await game.walk('EE');
  await game.press('z');
  await page.locator('.part.play .card-face:focus').waitFor();
  const blank = () =>
    page
      .locator('.part:not(.learn) canvas')
      .evaluateAll((all: HTMLCanvasElement[]) =>
        all.map(
          (canvas) => canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] === 0,
        ),
      );
  await expect.poll(blank).toEqual(Array(13).fill(false));
  await game.press('ArrowRight', 'Enter');
  await expectText(game, 'size', '18 × 17');

  await game.press('c');
  await game.button('Delete').click();
  await page.getByText('No game is in progress').waitFor();
  await page.getByRole('radio', { name: 'Bin' }).check();
  await game.button('Restore').click();
  await page.getByText('The bin is empty').waitFor();
  await page.getByRole('radio', { name: 'Unfinished' }).check();
  await game.button('Resume').click();
  await expectVitals(game, 2, 90);
});

test('an easy maze for a child, and a worksheet of it, each begin with one card', async () => {
  const game = await open();
  await game.button('Menu').click();
  await game.page.getByRole('menuitemcheckbox', { name: 'Fog of war' }).click();
  await game.press('z');
  await game.button('Easy maze for a child').click();
  await game.button('Another').click();
  await game.page.locator('dialog [type=submit]').click();
  await expectText(game, 'size', '6 × 5');
  await game.page.locator('[data-place=garden]').waitFor();
  await game.button('Menu').click();
  expect(await game.page.getByRole('menuitemcheckbox', { name: 'Fog of war' }).isChecked()).toBe(false);
  await game.page.getByRole('menuitem', { name: 'Print…' }).click();
  await game.page.locator('dialog .sheet').waitFor();
  await game.press('Escape');
  await game.button('Home').click();
  await game.button('Worksheet').click();
  await game.page.locator('dialog .sheet').waitFor();
});
