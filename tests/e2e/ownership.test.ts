import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '#tests/support/page-modes';
import type { GamePage } from '../support/game-page';
import { leaks } from '../support/leaks';
import { corridor } from '../support/picture';
import { expectCount, expectText, expectVitals, LOOP, SNAKE, useGames } from './setting';

const open = useGames();
const STILL = { context: { reducedMotion: 'reduce' } } as const;
const CLOSABLE = 'dialog, [role=menu], .side-card, .veil, .transport, .notice:has(button)';

/** A walk would have begun within a few frames. */
async function expectStill(game: GamePage, steps: number): Promise<void> {
  await game.view();
  expect([await game.number('steps'), await game.text('speed')]).toEqual([steps, '']);
}

async function expectKeysOnBoard({ page }: GamePage, after: string): Promise<void> {
  await expect.poll(() => page.evaluate(() => document.activeElement.id), { message: after }).toBe('board');
}

/** Checks whatever has come up, closes it, and checks where the keys have gone. Returns whether anything had. */
async function inspect(game: GamePage, opener: string): Promise<boolean> {
  await game.view();
  expect(await game.page.evaluate(leaks), opener).toEqual([]);
  const panels = game.page.locator(CLOSABLE);
  const hasOpened = (await panels.count()) > 0;
  while (await panels.count()) {
    await game.press('Escape');
    await game.view();
  }
  if (hasOpened) await expectKeysOnBoard(game, opener);
  return hasOpened;
}

test('the detector finds a painted thing that lets clicks through', async () => {
  const game = await open(LOOP);
  await game.page.evaluate(() => {
    const card = document.getElementById('screen').appendChild(document.createElement('p'));
    Object.assign(card.style, { position: 'fixed', top: '300px', pointerEvents: 'none' });
    card.textContent = 'New';
  });
  expect(await game.page.evaluate(leaks)).toEqual([expect.stringContaining('New')]);
});

test('whatever any button or command opens takes its own clicks, and gives the keys back when it closes', async () => {
  const game = await open(undefined, STILL);
  await game.press('F3');
  await expectText(game, 'size', '50 × 50');
  const opened = [];
  const buttons = game.page.locator('.bar button');
  for (let index = 0; index < (await buttons.count()); index++) {
    const button = buttons.nth(index);
    const name = await button.getAttribute('title');
    if (name.startsWith('Autopilot') || !(await button.isEnabled())) continue;
    await button.click();
    if (await inspect(game, name)) opened.push(name);
    await expectKeysOnBoard(game, name);
    await button.press('Enter');
    await inspect(game, name);
  }
  // A label ends in dots where the command opens a dialog. Two of those dialogs are the system's.
  const asking = COMMANDS.filter(({ id, label }) => label().endsWith('…') && !['open', 'saveAs'].includes(id));
  for (const { id, label } of asking) {
    await game.press('Control+k');
    if (id !== 'search') await game.page.locator(`#command-${id}`).press('Enter');
    await game.page.locator(CLOSABLE).first().waitFor();
    if (await inspect(game, label())) opened.push(label());
  }
  expect(opened.length).toBeGreaterThan(asking.length + 3);
  await expectStill(game, 0);
});

test('a double click on a cell is one click, though the view has moved between its presses', async () => {
  const game = await open(corridor(`S${' '.repeat(300)}E`));
  const { mouse } = game.page;
  await game.walk('E'.repeat(20));
  await game.hover(28, 0);
  await mouse.down();
  await mouse.up();
  await expectVitals(game, 28, 100);
  await game.view();
  // The system's count makes it a second click, however late this test sends it.
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await expectStill(game, 28);
});

test('a click on a message or a question stays there, and a covered tip has warned nobody', async () => {
  const game = await open(SNAKE, { context: { viewport: { width: 800, height: 600 } } });
  const { page } = game;
  await game.press('=', '=', '=', 'k');
  await page.getByTestId('notice').getByText('library').click();
  await expectText(game, 'notice', '');
  await game.press('j');
  await page.getByTestId('notice').getByText('assisted').click();
  await expectStill(game, 0);
  await game.press('Escape', '0');

  const [x, y] = await game.pixelOf(6, 4);
  await page.evaluate(
    ([x, y]) => {
      const cover = document.getElementById('screen').appendChild(document.createElement('div'));
      Object.assign(cover.style, { position: 'fixed', inset: `${y - 20}px 0 0 ${x + 10}px` });
    },
    [x, y],
  );
  await page.mouse.click(x, y);
  await expectText(game, 'notice', /assisted/);
  await expectStill(game, 0);
  await expectCount(game, 'assisted', 0);
  await game.walk('E');
  await expectText(game, 'notice', '');
});

test('after Players, Space waits; and Enter answers a question, whichever button raised it', async () => {
  const game = await open(LOOP);
  await game.choose('Players…');
  await game.press('Escape');
  await expectKeysOnBoard(game, 'Players');
  await game.button('Menu').focus();
  await game.press('j');
  await expectText(game, 'notice', /assisted/);
  await game.press('Enter');
  await expectCount(game, 'assisted', 1);
  expect(await game.page.locator('dialog').count()).toBe(0);

  await game.press('x');
  await game.page.getByRole('textbox').last().fill('puzzle-41');
  await game.press('Enter');
  await game.page.getByText('Puzzle 41').waitFor();
  await game.choose('Players…');
  await game.press('Escape', 'Space');
  await expectText(game, 'steps', 1);
});

test('the middle button pans, and pastes nothing', async () => {
  const game = await open(LOOP);
  const { page } = game;
  await game.press('x');
  await page.getByRole('textbox').last().pressSequentially('puzzle-41');
  await game.press('Control+a', 'Escape');
  await page.evaluate("pastes = 0; addEventListener('paste', () => pastes++)");
  await game.hover(2, 1);
  await page.mouse.down({ button: 'middle' });
  await game.hover(4, 1);
  await page.mouse.up({ button: 'middle' });
  await expectStill(game, 0);
  expect(await page.evaluate('pastes')).toBe(0);
});

test('a notice about one try does not stand beside the next', async () => {
  const game = await open(corridor('SMMMM E'));
  await game.press('Home');
  await expectText(game, 'notice', /No route/);
  await game.press('r');
  await game.view();
  expect(await game.text('notice')).toBe('');
});

test('a stroke that begins while a name is being typed is drawn whole, and a double click draws once', async () => {
  const game = await open(LOOP, { flags: ['--browser', '--no-open', '--edit'] });
  const { mouse } = game.page;
  const hasChanged = () => game.button('Undo').isEnabled();
  await game.button('Wall').click();
  await mouse.dblclick(...(await game.pixelOf(1.5, 1)));
  await game.press('Control+z');
  await expect.poll(hasChanged).toBe(false);

  await game.page.locator('.name-box').fill('Mine');
  await game.hover(0.5, 0.5);
  await mouse.down();
  await game.hover(0.5, -0.5);
  await game.hover(0.5, 0.5);
  await game.hover(0.5, 1.5);
  await mouse.up();
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press('Control+s')]);
  const { name, cells } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect([name, cells.map((row) => row[0] % 3)]).toEqual(['Mine', [2, 2]]);
});
