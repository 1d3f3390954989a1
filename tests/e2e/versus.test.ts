import { expect, test } from 'vitest';
import { SimulatedPad } from '../support/simulated-pad';
import { RACER_KEYS, shortestWalkOf, VersusPage } from '../support/versus-page';
import { axeFaults, expectCount, expectText, LOOP, useGames } from './setting';

const open = useGames();

test('three at the keys and one on a pad race at once, through a dropped pad, to a stored round', async () => {
  const game = await open(LOOP, { context: { reducedMotion: 'reduce' } });
  const { page } = game;
  const race = await VersusPage.open(game);
  const sets = ['wasd', 'ijkl', 'numpad'] as const;
  await race.join(...sets);
  const pad = await SimulatedPad.plugInto(page);
  await pad.tap('A');
  await game.button('New name').last().click();
  await page.keyboard.type('Wilkie\n');
  await expectText(game, 'seat-3', /Wilkie/);
  expect(await axeFaults(game)).toEqual([]);
  await race.start();
  await race.awaitGo();

  // The way begins with a straight corridor. Everyone holds their key to its end, among keys that are commands elsewhere.
  const maze = VersusPage.mazeOf('medium');
  const way = shortestWalkOf(maze);
  const [heading] = way;
  let straight = 0;
  for (let cell = maze.start; maze.grid.passages(cell) & (1 << heading); straight++)
    cell = maze.grid.neighbour(cell, heading);
  expect(straight).toBeGreaterThan(2);
  for (const keys of sets) await page.keyboard.down(RACER_KEYS[keys][heading]);
  await pad.hold(['Up', 'Right', 'Down', 'Left'][heading]);
  await game.press('z', 'n', 'F1');
  await expect.poll(() => race.steps()).toEqual(Array(4).fill(straight));
  for (const keys of sets) await page.keyboard.up(RACER_KEYS[keys][heading]);
  expect(await page.getByRole('dialog').count()).toBe(0);

  await pad.unplug();
  await expectText(game, 'paused', /Wilkie has no gamepad/);
  const spare = await SimulatedPad.plugInto(page, 2);
  await spare.tap('A', 'Start');
  await expectCount(game, 'paused', 0);
  await race.awaitGo();
  await race.walk('ijkl', [...Array(straight).fill(heading ^ 2), ...way]);
  await expectText(game, 'versus-headline', 'Guest 2 wins the round!');
  expect(await axeFaults(game)).toEqual([]);

  await game.press('Escape');
  await game.button('Continue at 0 : 1 : 0 : 0').waitFor();
  await game.press('Escape', 'z');
  await game.page.locator('.home').getByText('Continue at 0 : 1 : 0 : 0').waitFor();
  await game.press('Escape', 'b');
  await expectText(game, 'versus-tallies', /Wilkie0 \/ 00 \/ 1/);
});
