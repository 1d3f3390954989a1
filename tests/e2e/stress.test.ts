import { expect, test } from 'vitest';
import { ACTIONS, Monkey } from '../support/monkey';
import { expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();

const WATCH = `
  window.unguard = new AbortController();
  addEventListener('click', (event) => {
    if (event.target.closest?.('.tile, .unfinished > *')?.textContent.includes('6 × 2')) event.stopPropagation();
    if (event.target.closest?.('.entries > :first-child > .label-never')) event.stopPropagation();
  }, { capture: true, signal: unguard.signal });
  window.faults = [];
  new MutationObserver(() => {
    const text = document.querySelector('[data-testid=notice]')?.textContent ?? '';
    if (/went wrong|was refused|no longer open|does not fit/.test(text)) faults.push(text);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });`;

test(`${ACTIONS} random inputs cause no error, no stuck state and no lost game`, {
  timeout: 120_000 + ACTIONS * 200,
}, async () => {
  const game = await open(LOOP, { context: { acceptDownloads: false } });
  const { page } = game;
  // The first game is parked, and the monkey's clicks are kept from resuming or deleting it, or its player.
  await game.walk('EE');
  await game.press('F1');
  await expectText(game, 'size', '18 × 17');
  // Leaving Little ones resumes the latest unfinished game, so that must be another one.
  await expect.poll(() => game.force('E').then(() => game.number('steps'))).toBeGreaterThan(0);
  await page.evaluate(WATCH);

  const monkey = new Monkey(game);
  await monkey.fenceOff();
  await game.choose('Little ones');
  await page.locator('.little-animals').waitFor();
  for (let action = 0; action < ACTIONS / 10; action++) await monkey.act();
  expect([await page.locator('.little-foot').count(), await page.locator('dialog').count()]).toEqual([1, 0]);
  for (let action = 0; action < ACTIONS; action++) {
    // The monkey can get into Little ones by itself, but never out.
    if (action % 25 === 0) await game.leaveLittleOnes();
    await monkey.act();
  }
  await game.leaveLittleOnes();
  expect([...new Set(await page.evaluate<string[]>('faults'))]).toEqual([]);

  await page.evaluate('unguard.abort()');
  await monkey.leaveRace();
  await game.press('F4');
  await expectText(game, 'size', '50 × 50');
  await expect.poll(() => monkey.closePanel()).toBe(false);
  // The monkey may have become another player.
  await game.choose('Players…');
  const first = page.locator('.entries > li').first();
  if (await first.locator('.outlined').count()) await first.locator('.outlined').click();
  await expect.poll(() => monkey.closePanel()).toBe(false);
  await game.press('c');
  const parked = page.locator('.tile', { hasText: '6 × 2' });
  await expect
    .poll(async () => {
      if (await game.button('Show more').count()) await game.button('Show more').click();
      return parked.count();
    })
    .toBe(1);
  await parked.getByRole('button', { name: 'Resume' }).click();
  await expectVitals(game, 2, 90);
  await game.walk('EEE');
  expect(await game.outcome()).toBe('won');
});
