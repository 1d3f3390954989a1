import { expect, test } from 'vitest';
import { huntPlanOf, makeHuntFloor } from '#main/engine/hunt/hunt';
import { lettersOf } from '#shared/grid/square/cardinals';
import { Hunt } from '#shared/hunt/hunt';
import { SNARE } from '#shared/hunt/tools';
import { SimulatedPad } from '../support/simulated-pad';
import { axeFaults, expectCount, expectText, expectVitals, useGames } from './setting';

const SEED = '7';
const open = useGames({ still: true });

test('tools are aimed and used by keys, clicks and a pad, and stay used after a reload', async () => {
  const game = await open();
  await game.press('x');
  await game.page.getByRole('textbox').fill(`hunt-${SEED}`);
  await game.press('Enter');
  await expectText(game, 'instruction', /hunter sleeps/);
  const inHand = game.page.locator('.hunt-tools [aria-pressed=true]');

  await game.press('1');
  await inHand.waitFor();
  expect(await axeFaults(game)).toEqual([]);
  await game.press('ArrowUp', 'ArrowLeft', 'Escape');
  await inHand.waitFor({ state: 'detached' });
  await game.press('4');
  await expectText(game, 'notice', /Spear: no charge/);
  // These were meant for the spear, so they make no move.
  await game.walk(lettersOf(makeHuntFloor(SEED, 1).route.moves)[0]);
  await game.press('Space');

  const { run } = new Hunt(huntPlanOf(SEED));
  const [x, y] = run.maze.grid.pointOf(run.aimsOf(SNARE).at(-1).target);
  await game.page.getByTestId('tool-snare').click();
  await game.click(x, y);
  await expectCount(game, 'tool-snare', 0);

  const pad = await SimulatedPad.plugInto(game.page);
  await pad.settle();
  await pad.tap('RB');
  await inHand.waitFor();
  await pad.tap('A');
  await expectCount(game, 'tool-pickaxe', 0);
  await expectVitals(game, 0, 100);

  await game.walk(lettersOf(makeHuntFloor(SEED, 1).route.moves));
  await expectText(game, 'situation', /^The vault/);
  await game
    .button(/Flare|Pick|Decoy|dust/)
    .first()
    .click();
  await game.button('Down to floor 2').click();
  await expectText(game, 'instruction', /boulder/);
  const tools = await game.page.locator('.hunt-tools').innerText();
  await game.press('c');
  await game.page.locator('dialog .paged:not([aria-busy=true])').waitFor();
  await game.page.reload();
  await expect.poll(() => game.page.locator('.hunt-tools').innerText()).toBe(tools);
});
