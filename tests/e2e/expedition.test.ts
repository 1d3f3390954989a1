import { expect, test } from 'vitest';
import { makeFloor } from '#main/engine/expedition/expedition';
import { lettersOf } from '#shared/grid/square/cardinals';
import { routeToDeath } from '../support/expeditions';
import type { GamePage } from '../support/game-page';
import { Scratch } from '../support/scratch';
import { SimulatedPad } from '../support/simulated-pad';
import { axeFaults, expectCount, expectText, expectVitals, useGames } from './setting';

const SEED = '7';
const open = useGames({ still: true });
const onFloor = (game: GamePage, depth: number) =>
  game.page.locator('.maze-name').getByText(`Floor ${depth}`, { exact: true }).waitFor();

/** Once main has answered a later request, it holds every save. */
async function killed(game: GamePage, dataDir: string): Promise<GamePage> {
  await game.press('c');
  await game.page.locator('dialog .paged:not([aria-busy=true])').waitFor();
  await game.page.goto('about:blank');
  process.kill(game.host.pid, 'SIGKILL');
  await game.host.exited;
  return open(undefined, { dataDir });
}

test('an expedition outlasts kills on a floor and in camp, and its loss is ranked and can be watched', async () => {
  const dataDir = new Scratch().folder;
  const { floor, route } = makeFloor(SEED, 1);
  const letters = lettersOf(route.moves);
  let game = await open(undefined, { dataDir });
  await game.press('x');
  await game.page.getByRole('textbox').fill(`expedition-${SEED}`);
  await game.press('Enter');
  await onFloor(game, 1);
  await game.walk(letters.slice(0, 5));
  await game.press('u', 'r', 'h', 'Home', 'F10', 'Control+e');
  await expectVitals(game, 5, 100);

  game = await killed(game, dataDir);
  await expectText(game, 'torch', floor.torch - 5);
  await game.walk(letters.slice(5));
  await expectText(game, 'camp', 'Floor 1 cleared');
  await expectCount(game, 'outcome', 0);

  game = await killed(game, dataDir);
  await expectText(game, 'camp', 'Floor 1 cleared');
  expect(await axeFaults(game)).toEqual([]);
  await game.button('Down to floor 2').dblclick();
  await onFloor(game, 2);
  await game.force(routeToDeath(SEED, 2));
  expect(await game.outcome()).toBe('dead');
  await game.page.locator('[data-testid=score][data-saved=true]').waitFor();
  expect([await game.page.locator('.floor-maps canvas').count(), await axeFaults(game)]).toEqual([2, []]);

  await game.press('b');
  await expectText(game, 'expeditions', /1Player1\d0/);
  await game.button('Watch the replay').click();
  await onFloor(game, 1);
  await game.page.locator('.transport input').press('End');
  await onFloor(game, 2);
  await expectText(game, 'health', 0);
});

test('the daily expedition is taken up where it was left, and not by another player', async () => {
  const game = await open(undefined, { context: { timezoneId: 'UTC' } });
  await game.page.clock.setFixedTime('2027-01-31T12:00Z');
  const setOut = async () => {
    await game.press('z');
    await game.page.getByRole('group', { name: 'Today' }).getByText('Expedition').click();
    await onFloor(game, 1);
  };
  await setOut();
  await game.walk(lettersOf(makeFloor('2027-01-31', 1).route.moves).slice(0, 3));
  await game.press('F2');
  await expectCount(game, 'torch', 0);
  await setOut();
  await expectVitals(game, 3, 100);

  await game.choose('Players');
  await game.page.getByLabel('A new player').fill('Eve');
  await game.press('Enter');
  await expectText(game, 'player', 'Eve');
  await game.page.getByLabel('A new player').fill('Ann');
  await game.press('Enter');
  await expectVitals(game, 0, 100);
  await game.button('Choose').click();
  await expectVitals(game, 3, 100);

  await game.press('F2');
  await expectCount(game, 'torch', 0);
  await game.press('c');
  await game.button('Delete').press('Enter');
  await expectText(game, 'notice', /only ranked try/);
  await game.press('Enter');
  await game.page.locator('[data-deleted] button:focus').waitFor();
  await game.press('Escape', 'z');
  await game.button(/^Expedition.*Try used up/).waitFor();
});

test('a drummed Space does not skip the camp, a second window is told its rank is gone, and a pad goes on', async () => {
  const dataDir = new Scratch().folder;
  const letters = lettersOf(makeFloor(SEED, 1).route.moves);
  const game = await open(undefined, { dataDir });
  await game.press('x');
  await game.page.getByRole('textbox').fill(`expedition-${SEED}`);
  await game.press('Enter');
  await onFloor(game, 1);
  await game.walk(letters.slice(0, 5));
  const second = await open(undefined, { dataDir });
  await expectVitals(second, 5, 100);

  await game.walk(letters.slice(5, -1));
  // From the page, so that a slow machine cannot stretch the gap between the door and the key.
  await game.page.evaluate(`new MutationObserver((_, observer) => {
    if (!document.querySelector('.wares')) return;
    observer.disconnect();
    window.spaceWasIgnored = !dispatchEvent(new KeyboardEvent('keyup', { key: ' ', cancelable: true }));
  }).observe(document.body, { childList: true, subtree: true })`);
  await game.walk(letters.slice(-1));
  await expect.poll(() => game.page.evaluate('window.spaceWasIgnored')).toBe(true);
  await expectText(game, 'speech', 'Floor 1 cleared');
  await expectText(game, 'outlook', new RegExp(`^Below: a temple${makeFloor(SEED, 2).floor.torch}`));
  await second.walk(letters[5]);
  await expectText(second, 'notice', /second attempt/);

  await game.page.bringToFront();
  const pad = await SimulatedPad.plugInto(game.page);
  await pad.settle();
  await pad.tap('Up');
  await expect.poll(() => pad.focused()).toMatch(/^\+4 health/);
  await pad.tap('Down', 'A');
  await onFloor(game, 2);
});
