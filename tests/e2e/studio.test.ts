import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GENERATORS } from '#main/engine/generators/registry';
import { SOLVERS } from '#main/engine/solvers/registry';
import { makeShareCode } from '#main/formats/share-code/share-code';
import { BUILT_CLI } from '../support/browser-host';
import type { GamePage } from '../support/game-page';
import { expectText, expectVitals, LOOP, useGames, winByAutopilot } from './setting';

const open = useGames({ still: true });

const cellsOf = async (game: GamePage, solver: string) =>
  (await game.page.locator(`[data-solver="${solver}"] td`).allInnerTexts()).slice(1, 4);

async function savedMaze(game: GamePage) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press('Control+s')]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('every solver races from the player’s cell, forwards and back, and a route can be walked', async () => {
  const game = await open(LOOP);
  await game.walk('S');
  await game.press('v');
  for (const { id } of SOLVERS.entries) await game.page.locator(`[data-solver="${id}"] input`).check();
  await expect.poll(() => cellsOf(game, 'bfs')).toEqual([expect.any(String), '6', expect.any(String)]);
  await game.button('Race them').click();
  await expect.poll(() => game.text('position')).toMatch(/^(\d+) \/ \1$/);
  expect(await cellsOf(game, 'optimal')).toEqual([expect.any(String), '6', '0']);
  expect(await game.count('route-0', [2, 1])).toBeGreaterThan(50);

  await game.page.getByLabel('Position').fill('0');
  await expect.poll(() => cellsOf(game, 'bfs')).toEqual(['0', '…']);
  expect(await game.count('route-0', [2, 1])).toBe(0);
  await game.button('Play').click();
  await game.button('Walk the route of Autopilot').click();
  expect(await game.outcome()).toBe('won');
  await expectVitals(game, 7, 100);
});

test('a wall follower says that it failed when the exit is on an island', async () => {
  const game = await open('+-+-+-+\n|S    |\n+ + + +\n|  E  |\n+ + + +\n|     |\n+-+-+-+');
  await game.press('v');
  await game.page.locator('[data-solver="left-hand"] input').check();
  await expect.poll(async () => (await cellsOf(game, 'left-hand'))[1]).toBe('Failed');
});

test('every generator has a preview of its own, and one is watched step by step', async () => {
  const game = await open(LOOP);
  const preview = () =>
    game.page.locator('.live-preview canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await game.press('n');
  await game.unfold();
  await game.page.getByLabel('Seed').fill('preview');
  const blank = await game.page.evaluate(() => document.createElement('canvas').toDataURL());
  const previews = new Set([blank]);
  for (const { id, summary } of GENERATORS.entries) {
    await game.page.getByLabel('Generator').selectOption(id);
    await game.page.getByText(summary).waitFor();
    await game.page.locator('.live-preview[aria-busy=false]').waitFor();
    const picture = await preview();
    expect(previews.has(picture), id).toBe(false);
    previews.add(picture);
  }
  await game.page.getByLabel('Generator').selectOption('prim');
  await game.button('Watch step by step').click();
  await game.page.getByLabel('Position').fill('200');
  const frontier = await game.count('mark-frontier');
  expect(frontier).toBeGreaterThan(1000);
  await game.button('Step forward').click();
  await game.button('Step back').click();
  expect(await game.count('mark-frontier')).toBe(frontier);
  await game.press('Escape', 'Shift+ArrowDown');
  await expectText(game, 'steps', 1);
});

test('a slow generator warns first', async () => {
  const game = await open(LOOP);
  await game.press('n');
  await game.unfold();
  await game.page.getByLabel('Generator').selectOption('aldous-broder');
  for (const side of ['Width', 'Height']) await game.page.getByLabel(side).fill('4000');
  await expect.poll(() => game.page.locator('.caution').innerText()).toMatch(/slow at this size/);
  expect(await game.button('Make it anyway').count()).toBe(1);
});

test('a thin maze warns even a quick hand, and so does its code', async () => {
  const game = await open(LOOP);
  await game.press('n');
  await game.unfold();
  await game.page.getByLabel('Generator').selectOption('aldous-broder');
  await game.page.getByLabel('Height').fill('2');
  // In the same task as the last change, so that the warning cannot have come yet.
  await game.page.getByLabel('Width').evaluate(async (field: HTMLInputElement) => {
    field.value = '5000';
    field.dispatchEvent(new Event('input'));
    await Promise.resolve();
    field.form.requestSubmit();
  });
  await expect.poll(() => game.page.locator('.caution').innerText()).toMatch(/thin or winding/);
  await game.press('Escape', 'x');
  const code = makeShareCode({ generator: 'aldous-broder', seed: '1', width: 5000, height: 2 });
  await game.page.getByLabel('A code that you were given').fill(code);
  await game.press('Enter');
  await expectText(game, 'notice', /thin or winding/);
  await expectText(game, 'size', '6 × 2');
  await game.button('Make it anyway').click();
  await expectText(game, 'size', '5000 × 2');
});

test('what cannot be made is refused in the dialog', async () => {
  const game = await open(LOOP);
  const alert = () => game.page.getByRole('alert').innerText();
  await game.press('n');
  await game.pick('star');
  for (const side of ['Width', 'Height']) await game.page.getByLabel(side).fill('2');
  await expect.poll(() => game.button('Play').isDisabled()).toBe(true);
  expect(await game.button('Watch step by step').isDisabled()).toBe(true);
  expect(await alert()).toContain('2 × 2');
  await game.pick('cross');
  await game.page.getByLabel('Width').fill('3');
  await game.page.getByLabel('Height').fill('3');
  await game.button('Play').click();
  await expectText(game, 'size', '3 × 3');
});

test('a search for a difficulty says when it changes a typed seed, or misses', async () => {
  const game = await open(LOOP);
  await game.press('n');
  await game.unfold();
  await game.page.getByLabel('Seed').fill('1');
  await game.page.getByLabel('Difficulty').selectOption('hard');
  await game.page.getByText('a different seed is used').waitFor();
  await game.button('Play').click();
  await expectText(game, 'notice', /^The seed “1” gives another difficulty, so this maze has the seed \d{10}\.$/);
  await game.press('n');
  for (const side of ['Width', 'Height']) await game.page.getByLabel(side).fill('2');
  await game.button('Play').click();
  await expectText(game, 'notice', /^No maze of the difficulty “Hard” was found/);
});

test('a level’s share code makes the same maze in another game and in the console, and a typo is caught', async () => {
  const first = await open();
  await first.press('x');
  await expectText(first, 'code', /\w/);
  const code = await first.text('code');
  await first.press('Escape');
  const { cells, monsters, traps } = await savedMaze(first);

  const game = await open(LOOP);
  const field = game.page.getByLabel('A code that you were given');
  await game.press('x');
  await field.fill(code.slice(0, -1) + (code.endsWith('7') ? '8' : '7'));
  await game.press('Enter');
  await game.page.getByRole('alert').waitFor();
  await field.fill(` ${code.toLowerCase()} `);
  await game.press('Enter');
  await expectText(game, 'size', '18 × 17');
  expect(await savedMaze(game)).toMatchObject({ cells, monsters, traps });
  const printed = execFileSync(process.execPath, [BUILT_CLI, '--code', code, '--format', 'maze']);
  expect(JSON.parse(printed.toString())).toMatchObject({ cells, monsters, traps });
});

test('the daily maze is resumed where it was left, and has a table of its own', async () => {
  // Where it is about noon, so that the day cannot change during the test.
  const hoursBehind = new Date().getUTCHours() - 12;
  const game = await open(LOOP, { context: { timezoneId: `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}` } });
  await game.press('y');
  await expect.poll(() => game.page.locator('.maze-name').textContent()).toMatch(/^Daily \d{4}-/);
  // Whatever the day's shape, one of the four ways from the start is a passage.
  await game.walk('ESWN');
  await game.press('p');
  await game.page.getByTestId('paused').waitFor();
  const steps = await game.text('steps');
  expect(steps).not.toBe('0');
  await game.press('F1');
  await expectText(game, 'size', '18 × 17');
  await game.press('y');
  await expectText(game, 'steps', steps);
  expect(await game.page.locator('.maze-name').textContent()).toMatch(/^Daily \d{4}-/);
  await winByAutopilot(game);
  await expectText(game, 'rank', /no rank/);
  await game.press('F1');
  await expectText(game, 'size', '18 × 17');
  await game.showScoreTables();
  await game.page.getByLabel('Played').selectOption('assisted');
  await game.page.getByLabel('Table', { exact: true }).selectOption({ label: 'Daily maze' });
  await expect.poll(() => game.page.locator('tbody tr').count()).toBe(1);
});

test('the analysis counts, and only the heat map is assistance', async () => {
  const game = await open(LOOP);
  const card = game.page.getByRole('region', { name: 'Analysis' });
  await game.press('i');
  await expect.poll(() => card.innerText()).toMatch(/Dead ends\s+0\s+Junctions\s+0\s+Loops\s+1\s+Solution\s+5/);
  await game.walk('EEEEE');
  await expectText(game, 'rank', /#1/);
  expect(await game.page.getByRole('region', { name: 'Result' }).innerText()).toContain('By keys');
  await game.press('r', 'j');
  await game.button('Go ahead').click();
  await expect.poll(() => card.innerText()).toContain('6 steps');
  await game.walk('EEEEE');
  await expect.poll(() => game.page.getByRole('region', { name: 'Result' }).innerText()).toContain('Assisted');
});

test('the making of a maze in play is shown only after a warning, since it counts as help', async () => {
  const game = await open();
  await game.button('Study').click();
  await game.page.getByRole('menuitem', { name: 'Watch it being made' }).click();
  await expectText(game, 'notice', /assisted/);
  expect(await game.page.locator('.transport').count()).toBe(0);
  await game.button('Watch anyway').click();
  await game.page.locator('.transport').waitFor();
});
