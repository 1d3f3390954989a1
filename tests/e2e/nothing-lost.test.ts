import { expect, test } from 'vitest';
import type { GamePage } from '../support/game-page';
import { layoutFaults } from '../support/layout-faults';
import { Scratch } from '../support/scratch';
import { Copy } from '../support/store-rig';
import { axeFaults, expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();

async function enterCode(game: GamePage, name: string): Promise<void> {
  await game.press('x');
  await game.page.getByRole('textbox').fill(name);
  await game.press('Enter');
  const shown = name.replace(/^Puzzle ([1-5])$/, 'Tutorial $1 of 5');
  await game.page.locator('.maze-name').getByText(shown, { exact: true }).waitFor();
}

test('a puzzle keeps its death and its redo while another is played, and tries leave one tile', async () => {
  const game = await open(LOOP);
  for (let tries = 0; tries < 3; tries++) {
    await game.press('r');
    await game.walk('E');
    await expectVitals(game, 1, 100);
  }
  const awayAndBack = async () => {
    await enterCode(game, 'Puzzle 25');
    await game.press('r');
    await enterCode(game, 'Puzzle 2');
    await game.press('r');
    await game.force('E');
    await enterCode(game, 'Puzzle 4');
  };
  await enterCode(game, 'Puzzle 4');
  await game.force('EEE');
  await awayAndBack();
  expect(await game.outcome()).toBe('dead');
  await game.press('u', 'u');
  await awayAndBack();
  await game.press('Control+y');
  await expectVitals(game, 2, 15);
  await game.press('r');
  await awayAndBack();
  await expectVitals(game, 0, 40);
  await game.press('Control+y', 'Control+y');
  await expectVitals(game, 2, 15);

  await game.press('c');
  const tiles = game.page.locator('.tile');
  await expect.poll(() => tiles.count()).toBe(3);
  await game.button('Delete').last().press('Enter');
  await game.page.locator('[data-deleted] button:focus').waitFor();
  await game.press('Enter');
  await tiles.last().locator('button:focus').waitFor();
  expect(await tiles.count()).toBe(3);
  await game.press('Escape', 'x');
  await game.page.getByRole('textbox').fill(`EXPEDITION-${'a'.repeat(300)}`);
  await game.press('Enter');
  await game.page.getByText('That share code is not valid').waitFor();
});

test('a draft that two windows change is kept twice, and My mazes opens the other', async () => {
  const dataDir = new Scratch().folder;
  const rename = async (game: GamePage, name: string) => {
    await game.page.getByRole('textbox').first().fill(name);
    await game.page.getByRole('textbox').first().press('Tab');
  };
  /** Continue waits for every save. */
  const showContinue = async (game: GamePage) => {
    await game.choose('Continue');
    await game.page.locator('dialog .paged:not([aria-busy=true])').waitFor();
  };
  const first = await open(LOOP, { dataDir, flags: ['--browser', '--no-open', '--edit'] });
  await rename(first, 'Old');
  await showContinue(first);
  await first.press('Escape');
  const second = await open(undefined, { dataDir, context: { viewport: { width: 800, height: 600 } } });
  await rename(first, 'First');
  await showContinue(first);
  await rename(second, 'Second');
  await expectText(second, 'notice', /Both are kept/);
  await showContinue(second);
  await second.page.getByRole('radio', { name: 'Drafts' }).check();
  await expectText(second, 'drafts', /^Second.*First/);
  expect([await axeFaults(second), await second.page.evaluate(layoutFaults, '?')]).toEqual([[], []]);
  await second.page.getByTestId('drafts').getByRole('button').last().click();
  await expect.poll(() => second.page.getByRole('textbox').first().inputValue()).toBe('First');

  await second.press('F1');
  await expectText(second, 'size', '18 × 17');
  await showContinue(second);
  await second.press('Escape');
  await first.press('Escape');
  await rename(first, 'Newest');
  await showContinue(first);
  await second.choose('Draw a maze…');
  await second.page.getByRole('dialog').getByText('Back to your draft').first().click();
  await expect.poll(() => second.page.getByRole('textbox').first().inputValue()).toBe('Newest');
});

test('long times with every medal fit the overview of Scores in a small window, in Russian', async () => {
  const copy = new Copy();
  const level = await copy.startLevel(1, 'slow');
  level.stepTime = 9000;
  await level.win();
  copy.service.close();
  const context = { locale: 'ru', viewport: { width: 800, height: 600 } };
  const game = await open(undefined, { dataDir: copy.folder, context });
  await game.press('b');
  await game.page.getByText('Обзор', { exact: true }).click();
  await game.page.getByTestId('bests').waitFor();
  await game.page.evaluate('Promise.all(document.getAnimations().map((each) => each.finished))');
  expect(await game.page.evaluate(layoutFaults, '?')).toEqual([]);
});
