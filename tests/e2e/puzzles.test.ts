import { expect, test } from 'vitest';
import { puzzleCalled } from '#main/engine/puzzles/puzzles';
import { codeOfPuzzle } from '#shared/game/puzzles';
import { lettersOf } from '#shared/grid/square/cardinals';
import { at, row, textOfBoard } from '../support/boards';
import type { GamePage } from '../support/game-page';
import { Scratch } from '../support/scratch';
import { SimulatedPad } from '../support/simulated-pad';
import { axeFaults, expectCount, expectText, expectVitals, useGames } from './setting';

const open = useGames({ still: true });

const parOf = (id: string) => lettersOf(puzzleCalled(id).appraisal.proof.route.moves);
const named = (game: GamePage, name: string) =>
  game.page.locator('.maze-name').getByText(name, { exact: true }).waitFor();

async function expectStars(game: GamePage, stars: number): Promise<void> {
  await game.page.locator('[data-testid=stars][data-saved=true]').waitFor();
  expect(await game.page.locator('[data-testid=stars] .earned').count()).toBe(stars);
}

const nameOf = (number: number) => (number <= 5 ? `Tutorial ${number} of 5` : `Puzzle ${number}`);

async function openFromMap(game: GamePage, number: number): Promise<void> {
  await game.choose('Puzzle map');
  await game.page.getByTitle(`Puzzle ${number}`, { exact: true }).click();
  await named(game, nameOf(number));
}

/** By its code, since drawing the map costs more than most tests do. */
async function openPuzzle(game: GamePage, number: number): Promise<void> {
  await game.paste(codeOfPuzzle(String(number)));
  await named(game, nameOf(number));
}

test('the first card leads through the tutorial, and its stars outlast a kill', async () => {
  const dataDir = new Scratch().folder;
  const game = await open(undefined, { dataDir, context: { reducedMotion: 'no-preference' } });
  await game.button('Play the tutorial').click();
  for (const id of '12345') {
    await named(game, `Tutorial ${id} of 5`);
    await expectText(game, 'instruction', /^[^.]+\.$/);
    await game.force(parOf(id));
    await expectStars(game, 3);
    await game.press('Enter');
  }
  await named(game, 'Puzzle 6');
  await game.page.goto('about:blank');
  process.kill(game.host.pid, 'SIGKILL');
  await game.host.exited;

  const next = await open(undefined, { dataDir });
  await next.press('z');
  await expectText(next, 'tally-campaign', '15 / 354');
  expect(await axeFaults(next)).toEqual([]);
  await next.button('Puzzle map').press('Enter');
  await next.page.locator('.stop[aria-current=true]').focus();
  expect(await axeFaults(next)).toEqual([]);
  await next.press('ArrowUp', 'ArrowLeft', 'Enter');
  await named(next, 'Tutorial 4 of 5');
});

test('the map draws what is in view, a pad reaches the new chapters, and a name follows its puzzle', async () => {
  const game = await open();
  const { page } = game;
  const pictureOf = (id: number) => page.locator(`[data-stop="${id}"] .maze-picture`);
  await game.choose('Puzzle map');
  await pictureOf(1).waitFor();
  expect([await page.locator('.stop').count(), await pictureOf(71).count()]).toEqual([118 + 7, 0]);

  const pad = await SimulatedPad.plugInto(page);
  await pad.settle();
  await pad.tap(...Array(7).fill('RB'));
  await pictureOf(71).waitFor();
  expect(await page.locator('.stretches :checked').inputValue()).toBe('hunters');
  await game.press('Tab', 'Enter');
  await named(game, '71. Bait');
  await page.locator('.instruction .picture').waitFor();
  await game.force(parOf('71'));
  await expectStars(game, 3);
  await page.locator('.side-card').getByText('71. Bait').waitFor();

  await game.choose('Puzzle map');
  await page.locator('[data-stop="72"][aria-current=true]:focus').waitFor();
  await pad.settle();
  // After the keys, the first press only shows the focus.
  await pad.tap('A', 'A');
  await named(game, '72. Toll');
  await game.walk('E');
  await game.press('z');
  await page.locator('.unfinished').getByText('72. Toll').waitFor();
});

test('undo and redo are free, a hint tells a lost position, and costs the third star in that try', async () => {
  const game = await open();
  await openPuzzle(game, 4);
  await game.force('EEE');
  expect(await game.outcome()).toBe('dead');
  await game.press('Enter', 'Control+z');
  await expectVitals(game, 1, 15);
  await game.press('Control+y');
  await expectVitals(game, 2, 15);
  await game.press('u', 'u');
  await game.force(parOf('4'));
  await expectStars(game, 3);

  await game.press('r');
  await game.force('E');
  await game.press('h');
  await expectText(game, 'notice', /Par is out of reach/);

  await openPuzzle(game, 2);
  await game.force('EEEN');
  await game.press('Shift+ArrowLeft');
  await expectVitals(game, 5, 5);
  await game.press('h');
  await expectText(game, 'notice', /No way out from here/);
  await game.press('r', 'h');
  await expectCount(game, 'assisted', 1);
  await game.force('EEEE');
  await expectStars(game, 2);
  await game.button('Watch par').click();
  await expectText(game, 'steps', 4);
  await game.press('Escape', 'r');
  await game.force('EEEE');
  await expectStars(game, 3);
});

test('a try that was given up does not come back, but redo walks it again unless it was hinted', async () => {
  const game = await open();
  await openPuzzle(game, 4);
  await game.force('NE');
  await game.press('r', 'Control+y', 'Control+y');
  await expectVitals(game, 2, 40);
  await game.press('h');
  await expectCount(game, 'assisted', 1);
  await game.press('r', 'Control+y');
  await expectVitals(game, 0, 40);
  await game.press('x');
  await game.page.getByRole('textbox').fill('44');
  await game.press('Enter');
  await named(game, 'Puzzle 44');
  await game.walk('N');
  await game.page.getByText('A patrol took the last of your health.').last().waitFor();
  await openFromMap(game, 4);
  await expectVitals(game, 0, 40);

  await game.force(parOf('4'));
  await expectStars(game, 3);
  await game.press('b');
  await expectText(game, 'puzzle-totals', /3 \/ 354/);
  await game.page.locator('.views :checked:focus').waitFor();
});

test('a route that a potion pays for is not called deadly, and a puzzle behind its replay takes no fog', async () => {
  const board = row(5, { potions: at(1), monsters: at(2), health: 10 });
  const game = await open(undefined, { file: new Scratch().write('a.maze', textOfBoard(board)) });
  await game.press('v');
  await game.page.locator('[data-solver=optimal]').getByText('25', { exact: true }).waitFor();

  await game.press('v');
  await game.walk('EEEE');
  await expectText(game, 'rank', /no rank/);
  await openPuzzle(game, 14);
  const monsters = await game.count('monster');
  await game.press('b');
  await game.page.locator('tbody button').first().click();
  await expectText(game, 'size', '5 × 1');
  await game.choose('Fog');
  await game.press('Escape');
  await named(game, 'Puzzle 14');
  expect(await game.count('monster')).toBeGreaterThan(0.9 * monsters);
});

test.each(['mouse', 'touch'])('a puzzle with walls and waits is solved in par by %s alone', async (hand) => {
  const game = await open(undefined, {
    context: { hasTouch: hand === 'touch', viewport: { width: 800, height: 600 } },
  });
  await openFromMap(game, 42);
  const { maze, appraisal } = puzzleCalled('42');
  let from = maze.grid.pointOf(maze.start);
  for (const { after, wallDamage } of appraisal.steps) {
    const to = maze.grid.pointOf(after.cell);
    const share = wallDamage > 0 ? 0.5 : 1;
    const pixel = await game.pixelOf(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share);
    await (hand === 'touch' ? game.page.touchscreen.tap(...pixel) : game.page.mouse.click(...pixel));
    await expectVitals(game, after.moves, after.health);
    from = to;
  }
  await expectStars(game, 3);
});

test('a file with pieces plays as any maze: its preview counts a patrol, it resumes, and its win is ranked', async () => {
  const scratch = new Scratch();
  const board = row(7, { start: [1, 0], exits: at(5), keys: at(6), gems: at(0), health: 60, patrols: [at(4, 3)] });
  const game = await open(undefined, { dataDir: scratch.folder, file: scratch.write('a.maze', textOfBoard(board)) });
  await game.hover(5, 0);
  await game.page.locator('.tip').getByText(/25/).waitFor();
  await game.walk('W');
  await game.press('.');
  await expectText(game, 'gems', '1/1');
  await game.click(5, 0);
  await expectVitals(game, 7, 35);
  await expectCount(game, 'outcome', 0);
  await game.quit();

  const next = await open(undefined, { dataDir: scratch.folder });
  await expectVitals(next, 7, 35);
  await next.walk('E');
  await expectText(next, 'keys', '1/1');
  await next.walk('W');
  expect(await next.outcome()).toBe('won');
  await next.press('b');
  await next.page.locator('tbody tr').waitFor();
});

test('the daily turns over at midnight in an open calendar, keeps its streak, and its copied result opens it', async () => {
  const game = await open(undefined, {
    context: { timezoneId: 'Asia/Tokyo', permissions: ['clipboard-read', 'clipboard-write'] },
  });
  await game.page.clock.setSystemTime('2026-12-21T23:00+09:00');
  await game.choose('Calendar');
  await game.button('Play the puzzle').click();
  await named(game, 'Puzzle 2026-12-21');
  await game.force(parOf('2026-12-21'));
  await expectStars(game, 3);
  await game.press('Enter');
  await expectText(game, 'streak', 'Streak: 1');
  await game.button('Copy the result').last().click();
  const result = await game.page.evaluate(() => navigator.clipboard.readText());
  expect(result).toMatch(/★★★.*PUZZLE-2026-12-21\nStreak: 1$/);

  await game.page.clock.setSystemTime('2026-12-22T00:00:01+09:00');
  await expectText(game, 'day', /Tuesday/);
  await expectText(game, 'streak', 'Streak: 1');
  expect(await axeFaults(game)).toEqual([]);
  await game.press('Escape', 'F2');
  await expectText(game, 'size', '30 × 30');
  await game.press('ControlOrMeta+v');
  await named(game, 'Puzzle 2026-12-21');
  await game.choose('Calendar');
  await expectText(game, 'day', /Monday/);
});

test('endless puzzles follow one another, and each is counted once', async () => {
  const game = await open();
  await game.press('z');
  await game.button('Endless puzzles').click();
  await game.page.getByTitle(/^Easy · Endless/).dblclick();
  const ids = [];
  for (let round = 0; round < 2; round++) {
    await named(game, 'Easy puzzle');
    await expectCount(game, 'outcome', 0);
    await game.press('x');
    const code = await game.page.getByText(/^PUZZLE-EASY-/).textContent();
    ids.push(code.slice('PUZZLE-'.length).toLowerCase());
    await game.press('Escape');
    await game.force(parOf(ids[round]));
    await expectStars(game, 3);
    await game.press('Enter');
  }
  expect(ids[0]).not.toBe(ids[1]);
  await expectCount(game, 'outcome', 0);
  await game.press('z');
  await game.button('Endless puzzles').click();
  await game.page.getByTitle(/^Easy.*Solved: 2/).waitFor();
  await game.page.getByTitle(/^Boulders · Endless/).click();
  await named(game, 'Boulder puzzle');
});
