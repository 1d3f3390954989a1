import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { expectRefusal, run } from '../main/cli/run';
import { drawn, textOfBoard } from '../support/boards';
import { launchChromium } from '../support/chromium';
import { Drag } from '../support/drag';
import { GamePage } from '../support/game-page';
import { ACTIONS, Monkey } from '../support/monkey';
import { Scratch } from '../support/scratch';
import { axeFaults, drop, expectCount, expectText, expectVitals, fileOf, LOOP, SNAKE } from './setting';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const NAME = '</script><!-- "<b>" $& \u2028 it’s';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium({ webgl: false });
});
afterAll(() => browser.close());

/** The test fails if the page logs an error, or asks for anything but its own file. */
async function openPage(file: string, options: BrowserContextOptions = PHONE): Promise<GamePage> {
  const context = await browser.newContext({ locale: 'en-GB', offline: true, ...options });
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  const sent = await GamePage.ofFile(context, file);
  onTestFinished(async () => {
    await context.close();
    expect([[...new Set(requests)], sent.errors]).toEqual([[pathToFileURL(file).href], []]);
  });
  return sent;
}

function converted(maze: string, ...flags: string[]): string {
  const scratch = new Scratch();
  const page = scratch.path('maze.html');
  expect(run(['convert', scratch.write('in.maze', maze), '-o', page, ...flags])).toMatchObject({ status: 0 });
  return page;
}

/** One finger through those cells, or a tap on the only one. */
async function touch(sent: GamePage, ...cells: [number, number][]): Promise<void> {
  const view = await sent.view();
  const [first, ...rest] = cells.map(([x, y]) => [view.x + (x + 0.5) * view.scale, view.y + (y + 0.5) * view.scale]);
  const finger = new Drag(sent.page, 'touch');
  await finger.press(first);
  await finger.moveThrough(...rest);
  await finger.lift();
}

test('a win is sent from Share, beaten on a phone by touch, and dropped back into the game', async () => {
  const scratch = new Scratch();
  const maze = JSON.stringify({ ...JSON.parse(fileOf(LOOP)), name: NAME });
  const game = await GamePage.open(browser, { file: scratch.write('in.maze', maze), blur: false });
  onTestFinished(() => game.close());
  await game.walk('SEEEEEN');
  expect(await game.outcome()).toBe('won');
  await game.press('x');
  await expectText(game, 'challenge', /With my result to beat: 7 steps$/);
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button('Send as a page').click()]);
  const file = scratch.path('sent.html');
  await download.saveAs(file);
  expect(statSync(file).size).toBeLessThan(1_000_000);

  const sent = await openPage(file);
  expect(await sent.page.locator('h1').textContent()).toBe(NAME.replace(' \u2028', ''));
  await expectText(sent, 'to-beat', 'Your friend: 7 steps. Can you beat it?');
  await expectText(sent, 'par', 'par 5');
  expect(await axeFaults(sent)).toEqual([]);
  expect(await sent.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await touch(sent, [1, 1]);
  await expectVitals(sent, 2, 100);
  await sent.button('Pass wall').tap();
  await touch(sent, [1, 0]);
  await expectVitals(sent, 3, 90);
  await sent.page.reload();
  await expectVitals(sent, 3, 90);
  await sent.button('Undo').tap();
  await expectVitals(sent, 2, 100);
  await touch(sent, [1, 0.5]);
  await expectVitals(sent, 3, 90);
  await sent.button('Try again').tap();
  await expectVitals(sent, 0, 100);
  await touch(sent, [0, 0], [0.1, 0.5], [0.2, 0.9], [1, 1.1], [2, 1]);
  await expectVitals(sent, 3, 100);
  await sent.button('Try again').tap();
  await expectVitals(sent, 0, 100);
  await touch(sent, [5, 0]);
  await expectVitals(sent, 2, 90);
  await touch(sent, [3, 0]);
  await expectVitals(sent, 3, 90);
  await touch(sent, [5, 0]);
  expect(await sent.outcome()).toBe('won');
  await expectText(
    sent,
    'verdict-text',
    'You took 5 steps. Your friend is behind you by 2 steps! There is no shorter way.',
  );

  await drop(game, 'sent.html', readFileSync(file));
  await expectVitals(game, 0, 100);
  await expectText(game, 'size', '6 × 2');
  expect(game.errors).toEqual([]);
});

test('keys play a puzzle in the reader’s language, and a browser’s copies of the page still open', async () => {
  const board = textOfBoard(drawn('S . . E/- - -  /H . . .', { health: 10, version: 3 }));
  const scratch = new Scratch();
  const original = converted(board);
  const sent = await openPage(scratch.write('mailed.html', readFileSync(original, 'utf8').replaceAll('\n', '\r\n')), {
    locale: 'uk-UA',
  });
  expect(await sent.page.locator('body').innerText()).toMatch(/Мисливець −50/);
  expect(await sent.page.locator('body').innerText()).not.toMatch(/[a-z]\.[a-z]/);
  await sent.force('.EEE');
  expect(await sent.outcome()).toBe('dead');
  await sent.press('u');
  await expectCount(sent, 'outcome', 0);
  await sent.press('Escape', 'r');
  await expectVitals(sent, 0, 10);

  const session = await sent.page.context().newCDPSession(sent.page);
  const copies = [await sent.page.content(), (await session.send('Page.captureSnapshot')).data];
  const fileFrom = (path: string) => run(['convert', path, '--format', 'maze']).stdout;
  for (const copy of copies) expect(fileFrom(scratch.write('copy', copy))).toBe(fileFrom(original));
  expect(JSON.parse(fileFrom(original))).toMatchObject({ hunters: [[0, 1]] });
});

test('in Classic no wall is passed, and a tap that finds a long way is not praised', async () => {
  const landscape = { ...PHONE, viewport: { width: 640, height: 360 } };
  const sent = await openPage(converted(fileOf(SNAKE), '--rules', 'classic'), landscape);
  await sent.force('S');
  await expectCount(sent, 'health', 0);
  await touch(sent, [11, 4]);
  await expectText(sent, 'steps', /^[1-9]/);
  await sent.page.mouse.move(400, 100);
  await sent.page.mouse.wheel(0, -1000);
  expect(await sent.outcome()).toBe('won');
  await expectText(sent, 'verdict-text', /^You took 59 steps\. But one far tap/);
});

test('random inputs cause no error, and the maze can still be won', { timeout: 120_000 + ACTIONS * 50 }, async () => {
  const sent = await openPage(converted(fileOf(LOOP)));
  const monkey = new Monkey(sent);
  for (let action = 0; action < ACTIONS / 5; action++) await monkey.act();
  await sent.press('Escape', 'r');
  await expectVitals(sent, 0, 100);
  await sent.walk('SEEEEEN');
  expect(await sent.outcome()).toBe('won');
});

test('a puzzle from the console is named, and gives stars', () => {
  const file = new Scratch().path('puzzle.html');
  expect(run(['--puzzle', '1', '-o', file]).status).toBe(0);
  const packed = /name="mazewright-game" content="(.*?)"/.exec(readFileSync(file, 'utf8'))[1];
  const [game] = inflateSync(Buffer.from(packed, 'base64')).toString().split('\n');
  expect(JSON.parse(game)).toMatchObject({ title: 'Puzzle 1', puzzle: '1' });
});

test('the largest maze fits, and a larger one is refused before it is made', () => {
  const page = new Scratch().path('large.html');
  expect(run(['--grid', 'hex', '-W', '316', '-H', '316', '-S', '1', '-o', page]).status).toBe(0);
  expect(statSync(page).size).toBeLessThan(1_000_000);
  expectRefusal(run(['-W', '10000', '-H', '10000', '-S', '1', '-o', page]), 'the limit is 100000 cells');
});
