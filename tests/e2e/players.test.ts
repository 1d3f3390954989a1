import { expect, test } from 'vitest';
import type { GamePage } from '../support/game-page';
import { Scratch } from '../support/scratch';
import { axeFaults, expectCount, expectText, expectVitals, LOOP, SNAKE, useGames } from './setting';

const open = useGames();

const rowOf = (game: GamePage, at: number) => game.page.locator('.entries li').nth(at);

test('two players take turns, each with their own game and marks', async () => {
  const dataDir = new Scratch().folder;
  const game = await open(LOOP, { dataDir, context: { reducedMotion: 'reduce' } });
  await game.press('h');
  await expectCount(game, 'assisted', 1);
  await game.walk('EE');
  await game.choose('Players…');
  await game.page.getByLabel('The player’s name').fill('Ann');
  await game.page.getByLabel('A new player').fill('<b>Bob');
  await game.press('Enter');
  await expectText(game, 'player', '<b>Bob');
  await expectVitals(game, 0, 100);
  expect(await axeFaults(game)).toEqual([]);
  await game.press('Escape');
  await game.walk('SEEEEEN');
  await expectText(game, 'rank', /#1/);
  expect(await game.page.getByRole('region', { name: 'Result' }).innerText()).toContain('By keys');

  await game.choose('Players…');
  await rowOf(game, 1).getByRole('button', { name: 'Remove' }).dblclick();
  await expectText(game, 'player', 'Ann');
  await expectVitals(game, 2, 90);
  await expectCount(game, 'assisted', 1);
  await game.button('Undo').click();
  await expectText(game, 'player', '<b>Bob');
  for (const name of ['Ann', '<b>Bob']) {
    await game.button('Choose').click();
    await expectText(game, 'player', name);
    await game.choose('Players…');
  }
  await game.quit();

  const next = await open(undefined, { dataDir });
  await expectText(next, 'player', '<b>Bob');
  await expectText(next, 'size', '18 × 17');
  await next.showScoreTables();
  await expect.poll(() => next.page.locator('tbody').innerText()).toContain('<b>Bob');
});

test('whatever would count as assistance without saying so asks first', async () => {
  const game = await open(SNAKE, { context: { hasTouch: true } });
  const declines = async (reason: RegExp) => {
    await expectText(game, 'notice', reason);
    await game.press('Escape');
    await expectText(game, 'notice', '');
    await expectCount(game, 'assisted', 0);
  };
  await game.page.touchscreen.tap(...(await game.pixelOf(11, 4)));
  await declines(/longer than 50 steps/);
  await game.press('j');
  await declines(/heat map/);
  await game.press('Control+e');
  await game.unfold();
  await game.page.getByLabel('With the solution').click();
  await declines(/solution shows/);
  expect(await game.page.getByLabel('With the solution').isChecked()).toBe(false);
  await game.press('Escape');
  await expectVitals(game, 0, 100);

  await game.click(11, 3);
  await expectText(game, 'speed', '10/s');
  await game.page.mouse.wheel(0, 1000);
  await expectText(game, 'speed', '2/s');
  await game.page.mouse.wheel(0, -1000);
  await expectText(game, 'notice', /faster than/);
  await expectCount(game, 'assisted', 0);
  await game.press('Enter');
  await expectVitals(game, 36, 100);
  await game.press('Home');
  await expectText(game, 'rank', /no rank/);

  await game.choose('Players…');
  await game.page.getByLabel('A new player').fill('Ann');
  await game.press('Enter');
  await expectText(game, 'player', 'Ann');
  expect(await game.page.locator('.entries li').count()).toBe(1);
  await game.page.getByLabel('A new player').fill('Bob');
  await game.press('Enter');
  await expectText(game, 'player', 'Bob');
  // His name shows before his game does, and a change of game withdraws any question.
  await expectVitals(game, 0, 100);
  await game.press('Escape');
  await game.showScoreTables();
  await game.button('Watch the replay').click();
  await expectText(game, 'notice', /assisted run shows/);
  await game.button('Watch anyway').click();
  await game.button('Back to the game').click();
  await expectCount(game, 'assisted', 1);
});
