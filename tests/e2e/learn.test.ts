import { expect, test } from 'vitest';
import { SimulatedPad } from '../support/simulated-pad';
import { expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames();

test('a lesson is taken by mouse, keys and pad, runs again on a changed maze, and leaves the game alone', async () => {
  const game = await open(LOOP, { context: { reducedMotion: 'reduce' } });
  const { page } = game;
  const phase = (name: string) => page.locator(`[data-phase=${name}]`).waitFor();
  const heap = () => page.locator('.structure button').allTextContents();
  const runningLine = () => page.locator('.pseudocode [aria-current]').getAttribute('data-line');
  await game.walk('S');
  await game.press('z');
  await game.button('A*').click();
  await game.button('Start').click();
  await phase('asking');
  expect([await runningLine(), await heap()]).toEqual(['add', ['B3 1+6=7', 'C4 1+6=7', 'D3 1+4=5']]);
  expect(await page.locator('.marks-next').count()).toBe(0);

  await page.locator('.structure button').nth(0).hover();
  expect(await game.count('hint', [1, 2])).toBeGreaterThan(200);
  await page.locator('.structure button').nth(1).focus();
  expect(await game.count('hint', [2, 3])).toBeGreaterThan(200);
  expect(await game.count('hint', [1, 2])).toBe(0);

  await game.click(1, 2);
  await expectText(game, 'lesson-prompt', /B3 has f = 1 \+ 6 = 7, but a cell with f = 5/);
  // The first arrow moves on from C3, which has an outline already.
  await game.press('ArrowRight', 'Enter');
  await expectText(game, 'lesson-prompt', /^RightD3/);
  await game.press('ArrowLeft', 'ArrowLeft');
  await expect.poll(heap).toEqual(['C3 0+5=5']);
  expect(await runningLine()).toBe('start');

  // Several cells now tie. The pad moves the cursor from D3 to C4, which A* does not take.
  await game.press('Space');
  await phase('asking');
  const pad = await SimulatedPad.plugInto(page);
  await pad.settle();
  await pad.tap('Left', 'Down', 'A');
  await expectText(game, 'lesson-prompt', /^Right: the rule allows that too.*Any of/);

  await game.button('Change a wall').click();
  await game.click(3.5, 2);
  await expectText(game, 'comparison', /A\*\d+5$/);
  await game.press('Escape');
  await phase('ended');
  await game.button('Next: Backtracker').click();
  await phase('intro');

  await game.press('z');
  await game.button('Race of solvers').click();
  await page.getByLabel('Follow the code of').selectOption('dfs');
  await page.getByLabel('Position').fill('5');
  await page.locator('.structure button').first().hover();
  expect(await game.count('hint')).toBeGreaterThan(30);

  await game.press('Escape');
  await expectVitals(game, 1, 100);
  await game.walk('EEEEEN');
  expect(await game.outcome()).toBe('won');
  await page.locator('.medals').waitFor();
  expect(await page.locator('.side-card').innerText()).not.toMatch(/assisted/i);
});
