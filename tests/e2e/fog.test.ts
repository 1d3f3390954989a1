import { expect, test } from 'vitest';
import { MAIN_MODES } from '#main/modes/registry';
import { Store } from '#main/store/store';
import type { GamePage } from '../support/game-page';
import { Scratch } from '../support/scratch';
import { expectText, expectVitals, SNAKE, useGames } from './setting';

const open = useGames();

/** The cell below the start is in sight, but the way to it is not. */
const HOOK = `
  +-+-+-+-+-+-+-+-+-+-+
  |S      |      M   E|
  +-+-+-+ + +-+-+-+-+-+
  |     |             |
  +-+-+ + +-+-+-+-+-+ +
  |       |        M  |
  +-+-+-+-+-+-+-+-+-+-+`;
const OTHER_HOOK = HOOK.replace('|      M   E|', '|   | :    E|').replace(
  '|       |        M  |',
  '|     | |  M  |     |',
);

function inFog({ places = true } = {}): { dataDir: string } {
  const dataDir = new Scratch().folder;
  const store = new Store(dataDir, MAIN_MODES);
  store.write(({ settings }) => settings.change({ fog: true, places }));
  store.close();
  return { dataDir };
}

/** Torchlight would dim the colours that a test counts. */
const PLAIN = { places: false };

async function expectNotice(game: GamePage, text: string): Promise<void> {
  await expect.poll(() => game.page.getByText(text).count()).toBeGreaterThan(0);
}

async function minimapOf(game: GamePage): Promise<string> {
  await game.view();
  const minimap = game.page.locator('.minimap');
  expect(await minimap.isVisible()).toBe(true);
  return minimap.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

test('a far monster is hidden until it is in sight, and a win is ranked in fog', async () => {
  const game = await open(HOOK, inFog(PLAIN));
  expect(await game.count('monster', [7, 0])).toBe(0);
  expect(await game.count('exit', [9, 0])).toBeGreaterThan(200);
  await game.walk('EEESEN');
  await expect.poll(() => game.count('monster', [7, 0])).toBeGreaterThan(300);
  await game.walk('EEEEE');
  await expectText(game, 'rank', /in fog/);
});

test('mazes that differ only under the fog look the same and answer clicks alike', async () => {
  const pictures: Buffer[] = [];
  for (const picture of [HOOK, OTHER_HOOK]) {
    const game = await open(picture, inFog());
    await game.hover(3, 1);
    await expect.poll(() => game.page.locator('.tip').textContent()).toBe('4 steps');
    pictures.push(await game.page.screenshot({ clip: { x: 0, y: 150, width: 1280, height: 500 } }));
    await game.click(1, 1);
    await expectNotice(game, 'You have not seen a way there yet.');
    await game.click(9, 0);
    await expectNotice(game, 'That place is still in the fog.');
    await game.click(3, 1);
    await expectVitals(game, 4, 100);
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test('the minimap shows what has been seen, and nothing else', async () => {
  const wall = `${'+-'.repeat(74)}+`;
  const corridors = `${wall}\n|${' '.repeat(147)}|\n`.repeat(37);
  const maps: string[][] = [];
  for (const far of [' '.repeat(8), 'M  |   |']) {
    const row = `|S${' '.repeat(29)}${far}${' '.repeat(108)}E|`;
    const game = await open(`${corridors}${wall}\n${row}\n${corridors}${wall}`, inFog());
    const before = await minimapOf(game);
    await game.walk('EEEEEEE');
    await expectVitals(game, 7, 100);
    maps.push([before, await minimapOf(game)]);
  }
  expect(maps[0][0]).toBe(maps[1][0]);
  expect(maps[0][1]).not.toBe(maps[1][1]);
});

test('a game comes back in its fog, and a look at the export preview is asked about, and counts', async () => {
  const options = inFog(PLAIN);
  const first = await open(HOOK, options);
  await first.walk('EEESENSW');
  await expectVitals(first, 8, 100);
  await first.press('Control+e');
  await expectNotice(first, 'will no longer rank as played in fog');
  await first.button('Go ahead').click();
  await expectNotice(first, 'will not rank as played in fog');
  await first.quit();

  const game = await open(undefined, options);
  await expectVitals(game, 8, 100);
  await game.walk('E');
  await expect.poll(() => game.count('monster', [7, 0])).toBeGreaterThan(300);
  expect(await game.count('monster', [8, 2])).toBe(0);
  await game.walk('NEEEEE');
  await expect.poll(() => game.count('monster', [8, 2])).toBeGreaterThan(300);
  await expectText(game, 'rank', /^(?!.*in fog).+/);
});

test('a far click in fog asks before it counts', async () => {
  const game = await open(SNAKE, inFog());
  await game.walk(`${'E'.repeat(11)}S${'W'.repeat(11)}S${'E'.repeat(11)}S${'W'.repeat(11)}SEEEE`);
  await game.click(0, 0);
  await expectText(game, 'notice', /longer than 50 steps/);
  await expectVitals(game, 52, 100);
  await game.button('Go ahead').click();
  await expect.poll(() => game.number('steps')).toBeGreaterThan(52);
});
