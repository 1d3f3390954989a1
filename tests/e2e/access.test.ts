import { expect, test } from 'vitest';
import { COLOUR_THEMES } from '#shared/ipc/settings';
import type { GamePage } from '../support/game-page';
import { Scratch } from '../support/scratch';
import { axeFaults, drop, expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames({ still: true });

async function choose(game: GamePage, setting: string, value: string): Promise<void> {
  await game.press('Control+,');
  await game.page.getByLabel(setting).selectOption(value);
  await game.press('Escape');
}

/** What a system asks for, to get each theme. An open panel follows it, so one tour serves all three. */
const MEDIA = {
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
  light: { colorScheme: 'light', contrast: 'no-preference' },
  contrast: { contrast: 'more' },
} as const;

test('every panel passes axe-core in every theme, and the board has its colours', async () => {
  const game = await open(LOOP, { context: { viewport: { width: 1000, height: 700 } } });
  const { page } = game;
  const faults: string[] = [];
  const check = async (panel: string, selector: string) => {
    await page.locator(selector).first().waitFor();
    for (const theme of COLOUR_THEMES) {
      await page.emulateMedia(MEDIA[theme]);
      await page.waitForFunction((theme) => document.documentElement.dataset.theme === theme, theme);
      // The rules of structure do not depend on the theme.
      const found = await axeFaults(game, theme === 'dark' ? {} : { runOnly: ['color-contrast'] });
      faults.push(...found.map((fault) => `${panel}, ${theme}: ${fault}`));
    }
  };
  const visit = async (key: string, selector: string) => {
    await game.press(key);
    await check(key, selector);
    await game.press('Escape');
  };
  await game.dropScenery();
  for (const theme of COLOUR_THEMES) {
    await choose(game, 'Theme', theme);
    expect(await game.count('floor', [3, 1])).toBeGreaterThan(1000);
    expect(await game.count('wall')).toBeGreaterThan(1000);
  }
  await choose(game, 'Theme', 'system');
  await game.walk('E');
  await game.press('k');
  for (const key of ['n', '/', 'x', 'Control+,', 'Control+e', 'Control+p', 'Control+k']) await visit(key, 'dialog');
  for (const key of ['c', 'l']) await visit(key, '.tile');
  await visit('z', '.unfinished');
  await game.choose('Puzzle map');
  await check('map', '.stop');
  await game.press('Escape');
  await visit('i', '.side-card');
  for (const title of ['Menu', 'Choose a level', 'Study']) {
    await page.locator(`button[title="${title}"]`).click();
    await check(title, '.menu');
    await game.press('Escape');
  }
  await drop(game, 'notes.txt', 'No maze here.');
  await check('error', '.notice');
  await game.button('Open as…').click();
  await check('open as', 'dialog');
  await game.press('Escape');
  for (const name of ['Recent', 'About']) {
    await game.choose(name);
    await check(name, 'dialog .muted');
    await game.press('Escape');
  }
  await drop(game, 'tiles.txt', '#####\n#S E#\n#####\n');
  await check('preview', '.side-card');
  await game.press('Escape');
  await game.walk('EEEE');
  await check('result', '.medals');
  await visit('b', 'tbody tr');
  await game.press('r', 'v');
  await check('solvers', '[data-solver] button');
  await game.button('Race them').click();
  await check('race', '.transport');
  await game.press('z');
  await game.button('A*').click();
  await game.button('Start').click();
  await page.locator('[data-phase=asking]').waitFor();
  await game.click(0, 0);
  await check('lesson', '.lesson-prompt.wrong');
  expect(faults).toEqual([]);
}, 300_000);

test('the menu and a dialog work by keyboard alone', async () => {
  const game = await open(LOOP);
  const tabTo = async (name: string) => {
    const focused = () =>
      game.page.evaluate(() => (document.activeElement as HTMLElement).title || document.activeElement.textContent);
    for (let tabs = 0; tabs < 30 && (await focused()) !== name; tabs++) await game.press('Tab');
    expect(await focused()).toBe(name);
  };
  await tabTo('Menu');
  await game.press('Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  await game.page.getByRole('dialog', { name: 'New maze' }).waitFor();
  await game.press('Tab', 'Tab', 'Tab', 'ArrowLeft', 'ArrowLeft', 'Tab', '7');
  await tabTo('Play');
  await game.press('Enter');
  await expectText(game, 'size', '7 × 5');
});

test('a screen reader hears health, the outcome and, on request, the open ways', async () => {
  const game = await open(LOOP);
  await game.walk('EEE');
  await expectText(game, 'speech', 'A trap! Health: 90.');
  await game.press('o');
  await expectText(game, 'notice', /^Open: right \(a monster\), left\. You are in column 4, row 1\./);
  await game.walk('EE');
  await expectText(game, 'speech', 'You made it!');
});

test('a key that is in use is moved only after a question, shows in Help, and lasts', async () => {
  const dataDir = new Scratch().folder;
  const game = await open(LOOP, { dataDir });
  await game.press('Control+,');
  await game.button(/^Walk down/).click();
  await game.press('h');
  await expectText(game, 'notice', /is for “Hint”/);
  expect(await game.button(/^Hint H/).count()).toBe(1);
  await game.press('Enter');
  await expect.poll(() => game.button(/^Hint –/).count()).toBe(1);
  await game.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Autopilot/ })
    .click();
  await game.press('q', 'Escape', '/');
  await expect.poll(() => game.page.getByRole('dialog').innerText()).toMatch(/Arrows or W A H D.*fog of war/s);
  expect(await game.page.locator('.help .keys dd').allInnerTexts()).not.toContain('Hint');
  await game.press('Escape', 's', 'Home', 'h', 'p');
  await expectVitals(game, 1, 100);
  await game.quit();

  const later = await open(undefined, { dataDir });
  await later.page.getByTestId('paused').waitFor();
  await later.press('q');
  expect(await later.outcome()).toBe('won');
});

test('a finger taps to walk, swipes to run and pinches to zoom', async () => {
  const game = await open(LOOP, { context: { hasTouch: true } });
  const devtools = await game.page.context().newCDPSession(game.page);
  const gesture = async (...frames: number[][]) => {
    for (const [at, xs] of frames.entries()) {
      const touchPoints = xs.map((x, id) => ({ x, y: 400, id }));
      await devtools.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints });
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await game.page.touchscreen.tap(...(await game.pixelOf(0, 1)));
  await expectVitals(game, 1, 100);
  const { scale } = await game.view();
  await gesture([600, 700], [580, 720], [575, 725]);
  await expect.poll(async () => (await game.view()).scale).toBe(scale * 1.5);
  await expectVitals(game, 1, 100);
  await game.press('0');
  await gesture([500], [530], [580]);
  expect(await game.outcome()).toBe('won');
});

test('steps make sound, unless it is muted', async () => {
  const game = await open(LOOP);
  await game.page.evaluate(`window.tones = 0; const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); }; 0`);
  const tonesOfSteps = async () => {
    await game.page.evaluate('tones = 0');
    await game.walk('SN');
    await game.view();
    return game.page.evaluate('tones');
  };
  await expect.poll(tonesOfSteps).toBeGreaterThan(0);
  await game.choose('Sound');
  expect(await tonesOfSteps()).toBe(0);
});

test('the language follows the system, and can be changed at once', async () => {
  const game = await open(LOOP, { context: { locale: 'uk-UA' } });
  await game.hover(3, 1);
  await expect.poll(() => game.page.locator('.tip').textContent()).toBe('4 кроки');
  await choose(game, 'Мова', 'ru');
  await game.hover(4, 1);
  await expect.poll(() => game.page.locator('.tip').textContent()).toBe('5 шагов');
  expect(await game.page.locator('html').getAttribute('lang')).toBe('ru');
});
