import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAGE_SIZE } from '#shared/ipc/records';
import type { GamePage } from '../support/game-page';
import { Scratch } from '../support/scratch';
import { Copy } from '../support/store-rig';
import { axeFaults, expectCount, expectText, expectVitals, LOOP, useGames } from './setting';

const open = useGames({ still: true });
const AWKWARD_NAME = `Робін'); <b>"迷路"</b> %_`;

const result = (game: GamePage) => game.page.getByRole('region', { name: 'Result' });
const scoreRows = (game: GamePage) => game.page.locator('tbody tr').allInnerTexts();

test('after a trap, a monster, a wall and a hint, the next start resumes the same game, paused', async () => {
  const dataDir = new Scratch().folder;
  const first = await open(LOOP, { dataDir });
  await first.walk('EEEE');
  await first.press('Shift+ArrowDown', 'h');
  await expectCount(first, 'assisted', 1);
  await first.press('p');
  await expectVitals(first, 5, 55);
  await first.page.getByTestId('paused').waitFor();
  const time = await first.text('time');
  await first.quit();

  const game = await open(undefined, { dataDir });
  await game.page.getByTestId('paused').waitFor();
  await expectVitals(game, 5, 55);
  expect(await game.text('time')).toBe(time);
  await game.walk('E');
  await expect.poll(() => game.count('trap', [2, 0])).toBeGreaterThan(300);
  expect(await game.count('trail', [1, 0])).toBeGreaterThan(300);
  await game.walk('N');
  await expectVitals(game, 7, 55);
  await expect.poll(() => result(game).innerText()).toContain('Assisted');
});

test('a new maze leaves the game in Continue, to name, resume or delete; one without a step is not kept', async () => {
  const game = await open(LOOP);
  const tiles = game.page.locator('.tile');
  await game.walk('EE');
  await game.press('F3');
  await expectText(game, 'size', '50 × 50');
  await game.press('Space', 'F2');
  await expectText(game, 'size', '30 × 30');
  await game.press('Shift+ArrowDown', 'c');
  await expect.poll(() => tiles.count()).toBe(2);
  await tiles.last().getByLabel('Name').fill(AWKWARD_NAME);
  await tiles.last().getByRole('button', { name: 'Resume' }).click();
  await expectVitals(game, 2, 90);
  await game.press('c');
  await expect.poll(() => tiles.filter({ hasText: 'current game' }).getByLabel('Name').inputValue()).toBe(AWKWARD_NAME);
  await game.button('Delete').dblclick();
  await expect.poll(() => tiles.count()).toBe(1);
  await game.press('Escape', 'c');
  await game.button('Undo').click();
  await expect.poll(() => tiles.count()).toBe(2);
});

test('a win with the key held gives one row, medals, and a name that is remembered', async () => {
  const game = await open(LOOP);
  await game.walk('EEEE');
  for (let repeat = 0; repeat < 5; repeat++) await game.page.keyboard.down('d');
  await expectText(game, 'rank', /#1 on this maze.*personal best/);
  await game.page.keyboard.down('d');
  await game.page.keyboard.up('d');
  expect(await game.page.getByLabel('Your name').inputValue()).toBe('');
  expect(await result(game).getByRole('img', { name: 'Earned' }).count()).toBe(4);
  await game.page.getByLabel('Your name').fill('A slip');
  await game.press('Enter');
  await expectText(game, 'player', 'A slip');
  await game.page.getByLabel('Your name').fill(AWKWARD_NAME);
  await game.press('Enter');
  await game.showScoreTables();
  await expect.poll(() => scoreRows(game)).toEqual([expect.stringContaining(AWKWARD_NAME)]);

  await game.press('Escape', 'r');
  await game.walk('SEEEEEN');
  await expectText(game, 'rank', /on this maze/);
  expect([await game.text('player'), await game.page.getByLabel('Your name').count()]).toEqual([AWKWARD_NAME, 0]);
  expect(await result(game).getByRole('img', { name: 'Missed' }).count()).toBe(2);
});

test('a hint marks the next attempt too, and assisted runs are listed apart, with no medal and no rank', async () => {
  const game = await open(LOOP);
  await game.press('h');
  await expectCount(game, 'assisted', 1);
  await game.press('r');
  await game.walk('EEEEE');
  await expectText(game, 'rank', /no rank/);
  expect(await result(game).innerText()).toMatch(/^[^#]*Assisted[^#]*$/);
  expect(await result(game).getByRole('img', { name: 'Earned' }).count()).toBe(0);
  await game.showScoreTables();
  await expect.poll(async () => (await scoreRows(game)).length).toBe(1);
  expect(await game.page.getByLabel('Played').inputValue()).toBe('assisted');
  expect(await game.page.locator('table').innerText()).not.toMatch(/#|Medals/);
  await game.page.getByLabel('Played').selectOption('unaided');
  await game.page.getByText('No wins here yet').waitFor();
});

test('a level shows both ways to play, and a win on foot leads to a new maze for the shortcuts', async () => {
  const copy = new Copy();
  const level = await copy.startLevel(1, 'two ways');
  const way = await level.wayOut();
  await level.walk(way.subarray(0, -1)).save();
  copy.service.close();
  const game = await open(undefined, { dataDir: copy.folder });
  await expectText(game, 'medal-goals', /On foot.*No wall.*By shortcuts≤ \d+ steps/);
  await game.walk('NESW'[way[way.length - 1]]);
  await expectText(game, 'rank', /#1 in level 1/);
  await expectText(game, 'next-try', /pass through walls.*Try with shortcuts/);
  await game.press('Enter');
  await expectVitals(game, 0, 100);
  await game.press('b');
  await expect.poll(() => scoreRows(game)).toHaveLength(1);
});

test('a replay can be stepped and scrubbed, and the best run comes back as a ghost', async () => {
  const game = await open(LOOP);
  for (const letter of 'EEEEE') {
    await game.page.waitForTimeout(30);
    await game.walk(letter);
  }
  await game.button('Watch the replay').click();
  await game.page.getByLabel('Position').fill('0');
  await expectVitals(game, 0, 100);
  for (let step = 0; step < 2; step++) await game.button('Step forward').click();
  await expectVitals(game, 2, 90);
  await game.walk('W');
  await expectVitals(game, 1, 100);
  await game.press('Space');
  await expectVitals(game, 5, 65);
  await game.press('Escape');
  expect(await game.outcome()).toBe('won');

  await game.press('r');
  await expect.poll(() => game.count('hint', [5, 0])).toBeGreaterThan(100);
  await game.press('g');
  await expect.poll(() => game.count('hint', [5, 0])).toBe(0);
});

test('an undo leads out of a death, and makes the run assisted', async () => {
  const game = await open('+-+-+-+-+-+-+\n|S M M M M E|\n+-+-+-+-+-+-+');
  await game.walk('EEEE');
  expect(await game.outcome()).toBe('dead');
  await game.press('u');
  await expectVitals(game, 3, 25);
  // A trail across this gap has over 200 pixels; a few of the player's edge share its colour.
  await expect.poll(() => game.count('trail', [3.5, 0])).toBeLessThan(30);
  await game.press('F10');
  await game.walk('EE');
  await expectText(game, 'rank', /no rank/);
  expect(await result(game).innerText()).toContain('Assisted · Without monsters');
});

test('the library keeps, renames, finds, exports and deletes with undo', async () => {
  const game = await open(LOOP);
  const tiles = game.page.locator('.tile');
  await game.press('k');
  await expectText(game, 'notice', /in the library/);
  await game.press('F2');
  await expectText(game, 'size', '30 × 30');
  await game.press('l');
  await game.button('Keep this maze').click();
  await expect.poll(() => tiles.count()).toBe(2);
  await tiles.last().getByLabel('Name').fill(AWKWARD_NAME);
  await tiles.last().getByRole('button', { name: 'Favourite' }).click();
  await game.page.getByLabel('Search').fill('рОбін');
  await expect.poll(() => tiles.count()).toBe(1);
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button('Save as a file').click()]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    name: AWKWARD_NAME,
    traps: [[2, 0]],
  });
  await game.button('Delete').click();
  await game.page.getByLabel('Search').fill('main PATH');
  await expect.poll(() => tiles.allInnerTexts()).toEqual([expect.stringContaining('30 × 30')]);
  await game.button('Undo').click();
  await game.page.getByLabel('Search').fill('');
  await game.button('Favourites').click();
  await expect.poll(() => tiles.allInnerTexts()).toEqual([expect.stringContaining('6 × 2')]);
  await game.button('Play').click();
  await expectText(game, 'size', '6 × 2');
});

test('settings last, and a damaged database comes back from its backup', async () => {
  const scratch = new Scratch();
  const dataDir = scratch.folder;
  const first = await open(LOOP, { dataDir });
  await first.press('F10');
  await first.walk('EE');
  await first.quit();
  const second = await open(undefined, { dataDir });
  expect(await second.isTicked('Monsters')).toBe(false);
  await expect.poll(() => globSync(`${dataDir}/backups/*.db`)).not.toEqual([]);
  await second.quit();

  writeFileSync(scratch.path('mazewright.db'), 'garbage'.repeat(1000));
  const game = await open(undefined, { dataDir });
  await game.page.getByRole('dialog').waitFor();
  expect(await axeFaults(game)).toEqual([]);
  await game.button('Restore the backup').click();
  await expectText(game, 'size', '6 × 2');
  await expectVitals(game, 2, 90);
});

test('a game resumed from Continue is the one that comes back', async () => {
  const dataDir = new Scratch().folder;
  const game = await open(LOOP, { dataDir });
  await game.walk('EE');
  await game.press('F2');
  await expectText(game, 'size', '30 × 30');
  await game.press('Shift+ArrowDown', 'c');
  await game.page.locator('.tile', { hasText: '6 × 2' }).getByRole('button', { name: 'Resume' }).click();
  await expectVitals(game, 2, 90);
  await game.press('c');
  await expect.poll(() => game.page.locator('.tile').first().innerText()).toContain('6 × 2');
  await game.quit();
  await expectText(await open(undefined, { dataDir }), 'size', '6 × 2');
});

test('a change on the first page of the library skips nothing on the next, which impatient clicks ask for once', async () => {
  const dataDir = new Scratch().folder;
  const copy = new Copy(dataDir);
  for (let seed = 0; seed < PAGE_SIZE + 2; seed++) {
    const { id: maze } = (await copy.startLevel(1, `${seed}`)).maze;
    await copy.ask('library.keep', { maze, name: `Maze ${seed}` });
    await copy.ask('library.change', { maze, favourite: true });
  }
  const game = await open(LOOP, { dataDir });
  await game.press('l');
  await game.button('Favourites').click();
  await game.view();
  await game.button('Favourite').first().click();
  await expect.poll(() => game.button('Favourite').first().getAttribute('aria-pressed')).toBe('false');
  const release = await game.holdBack('library.list');
  await game.button('Show more').click({ clickCount: 3 });
  expect(await release()).toBe(1);
  const names = () =>
    game.page.getByLabel('Name').evaluateAll((boxes: HTMLInputElement[]) => boxes.map(({ value }) => value));
  await expect.poll(names).toEqual(Array.from({ length: PAGE_SIZE + 1 }, (_, at) => `Maze ${PAGE_SIZE - at}`));
});
