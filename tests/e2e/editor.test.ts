import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import type { GamePage } from '../support/game-page';
import { Scratch, scratchFolder } from '../support/scratch';
import {
  axeFaults,
  drop,
  expectCount,
  expectText,
  expectVitals,
  fileOf,
  LOOP,
  useGames,
  winByAutopilot,
} from './setting';

const open = useGames({ still: true });
const EDIT = { flags: ['--browser', '--no-open', '--edit'] };
const ROOM = `
  +-+-+-+-+
  |S      |
  + + + + +
  |       |
  + + + + +
  |      E|
  +-+-+-+-+`;

type Point = [number, number];

async function drag(game: GamePage, tool: string, first: Point, ...rest: Point[]): Promise<void> {
  const { mouse } = game.page;
  await game.button(tool).click();
  await game.hover(...first);
  await mouse.down();
  for (const point of rest) await game.hover(...point);
  await mouse.up();
}

async function expectVerdict(game: GamePage, winnable: string, findings?: RegExp): Promise<void> {
  await game.page.locator(`[data-testid=verdict][data-winnable=${winnable}]`).waitFor();
  if (findings) await expectText(game, 'findings', findings);
}

async function blankSheet(game: GamePage, sheet: string, grid = 'square'): Promise<void> {
  await game.choose('Draw a maze…');
  await game.page.getByRole('radio', { name: sheet }).check();
  await game.pick(grid);
  await game.button('Start on a blank sheet').dblclick();
  await expectVerdict(game, 'yes');
}

async function downloadOf(game: GamePage, press: () => Promise<unknown>): Promise<Buffer> {
  const [download] = await Promise.all([game.page.waitForEvent('download'), press()]);
  return readFileSync(await download.path());
}

function countOf(dataDir: string, table: string): number {
  const database = new Sqlite(join(dataDir, 'mazewright.db'), { readonly: true });
  const { length } = database.prepare(`SELECT 1 FROM ${table}`).all();
  database.close();
  return length;
}

const savedFile = async (game: GamePage) =>
  JSON.parse((await downloadOf(game, () => game.button('Save').click())).toString());

/** Across the sheet, up and down each letter's foot, and four cells to each dot. */
const stepsOf = (width: number, dots: number[]) =>
  new RegExp(`as on paper: ${width - 1 + dots.reduce((sum, count) => sum + 2 + 4 * count, 0)}$`);

test('the name in the box becomes the way through in one action, is printed, and comes back from the library', async () => {
  const game = await open(LOOP);
  const box = game.page.getByLabel('Or type a name');
  await blankSheet(game, 'Room for a name');
  expect(await game.button('Undo').isEnabled()).toBe(false);
  await box.fill('L迷');
  await game.press('Enter');
  await expectText(game, 'notice', /no shape for “迷”/);
  await box.fill('Li');
  expect(await game.text('notice')).toBe('');
  await game.button('Fill in the rest').click();
  await expectVerdict(game, 'yes', stepsOf(36, [11, 11]));
  expect(await axeFaults(game)).toEqual([]);

  await box.fill('Lilli Till');
  await game.button('Print or export').click();
  expect(
    (
      await downloadOf(game, () => game.page.getByRole('dialog').getByRole('button', { name: 'Save' }).click())
    ).toString('latin1', 0, 5),
  ).toBe('%PDF-');
  const long = stepsOf(106, Array(9).fill(11));
  await expectVerdict(game, 'yes', long);
  const { x, scale } = await game.view();
  expect([x > 0, x + 106 * scale <= 1280]).toEqual([true, true]);
  await game.button('Undo').click();
  await expect.poll(() => box.inputValue()).toBe('Li');
  await game.button('Redo').click();

  await game.button('Keep in the library').click();
  await expectText(game, 'notice', /library/);
  await game.press('Escape', 'l');
  await game.button('Edit').click();
  await game.button('Fill in the rest').click();
  await expect.poll(() => game.button('Undo').isEnabled()).toBe(true);
  await expectVerdict(game, 'yes', long);
});

test('an edit names what it took away and offers Undo, and a solution is not left out unasked', async () => {
  const game = await open(ROOM, EDIT);
  await drag(game, 'Key', [3, 0]);
  await game.button('Size').click();
  await game.page.getByLabel('Width').fill('3');
  await game.button('Resize').click();
  await expectText(game, 'notice', /took away keys \(1\)/);
  await game.page.locator('.notice').getByText('Undo').click();
  expect((await savedFile(game)).keys).toEqual([[3, 0]]);
  await drag(game, 'Solid', [3, 0]);
  await expectText(game, 'notice', /took away/);
  await drag(game, 'Solution', [0, 1], [2, 1]);
  expect(await game.text('notice')).toBe('');
  await game.button('Share').click();
  await game.button('Leave it out').click();
  await expectText(game, 'code', /^MAZE\[/);
});

test('sender and receiver are both told of a maze that cannot be won', async () => {
  const game = await open(ROOM, EDIT);
  await drag(game, 'Wall', [1.5, -0.5], [1.5, 2.5]);
  await game.button('Share').click();
  await game.page.getByRole('dialog').getByText('cannot be won under the Classic rules').waitFor();
  await game.press('Escape');
  await drag(game, 'Solid', [2, 0], [2, 2]);
  await game.button('Share').click();
  await game.page.getByRole('dialog').getByText('This maze cannot be won.').waitFor();
  await expectText(game, 'code', /^MAZE\[/);
  await game.page.getByLabel('A code that you were given').fill(await game.text('code'));
  await game.press('Enter');
  await expectText(game, 'notice', 'This maze cannot be won.');
});

test('a game’s own file asks before it is edited, and the game is then assisted', async () => {
  const dataDir = scratchFolder();
  const first = await open(undefined, { dataDir });
  await first.walk('ESES');
  const file = new Scratch().write('level.maze', await downloadOf(first, () => first.press('ControlOrMeta+s')));
  await first.quit();

  const game = await open(undefined, { ...EDIT, dataDir, file });
  await expectText(game, 'notice', /shows the traps/);
  await expectCount(game, 'verdict', 0);
  await game.button('Go ahead').click();
  await expectVerdict(game, 'yes');
  await game.press('Escape');
  await expectCount(game, 'assisted', 1);
});

test('editing after a game’s end asks too, and New maze keeps the rules that were chosen', async () => {
  const game = await open(ROOM);
  await game.walk('EEESS');
  expect(await game.outcome()).toBe('won');
  await game.press('e');
  await game.button('Go ahead').click();
  await expectVerdict(game, 'yes');
  await game.press('Escape', 'r');
  await expectCount(game, 'assisted', 1);

  const dialog = game.page.getByRole('dialog');
  await game.choose('New maze…');
  await game.unfold();
  await dialog.getByText('Classic').click();
  await game.press('Escape');
  await game.choose('New maze…');
  await game.unfold();
  expect(await dialog.getByRole('radio', { name: 'Classic' }).isChecked()).toBe(true);
});

test('a puzzle with a key and a patrol is tried, sent as text, and solved in another data folder', async () => {
  const dataDir = scratchFolder();
  const game = await open(ROOM, { ...EDIT, dataDir });
  await drag(game, 'Wall', [1.5, -0.5], [1.5, 1.5]);
  await drag(game, 'Key', [3, 0]);
  await drag(game, 'Patrol', [0, 2], [2, 2]);
  await expectVerdict(game, 'yes', /Par 5 · health left 90 · walls 1.*straight for the exit/);

  await game.press('e');
  await expectText(game, 'keys', '0/1');
  await game.force('EEESS');
  expect(await game.outcome()).toBe('won');
  await game.press('r');
  await expectVitals(game, 0, 100);
  expect(['scores', 'sessions'].map((table) => countOf(dataDir, table))).toEqual([0, 0]);
  await game.press('e', 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expectVerdict(game, 'yes', /Par 5 · health left 100/);
  await game.press('ControlOrMeta+y', 'ControlOrMeta+y');
  await game.button('Share').click();
  await expectText(game, 'code', /^MAZE\[/);

  const friend = await open(LOOP);
  await friend.page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    `Can you do it in five? ${await game.text('code')} See-you-soon`,
  );
  await expectText(friend, 'keys', '0/1');
  await friend.force('EEESS');
  await expectVitals(friend, 5, 90);
  expect(await friend.outcome()).toBe('won');
});

test('a verdict goes with the first touch, says why not, and warns before a save', async () => {
  const game = await open(ROOM, EDIT);
  await expectVerdict(game, 'yes');
  const release = await game.holdBack('editor.judge');
  await drag(game, 'Wall', [1.5, -0.5], [1.5, 2.5]);
  await game.page.waitForTimeout(300);
  await game.page.getByLabel('Health').fill('4');
  const verdicts = await game.watch('[data-testid=verdict]');
  await expectVerdict(game, 'checking', /^$/);
  await release();
  await expectVerdict(game, 'no', /7 more health/);
  expect(await verdicts()).not.toContain('Can be won');
  expect(await game.count('mark-erased', [2, 0])).toBeGreaterThan(100);
  expect(await game.count('mark-erased', [0, 2])).toBe(0);
  await game.button('Save').click();
  expect(JSON.parse((await downloadOf(game, () => game.button('Save anyway').click())).toString()).health).toBe(4);
});

test('a drag that ends outside the window ends the stroke', async () => {
  const game = await open(ROOM, EDIT);
  await game.button('Solid').click();
  await game.hover(2, 1);
  const [x] = await game.pixelOf(2, 1);
  await game.page.mouse.down();
  await game.page.mouse.move(x, -50);
  await game.page.mouse.up();
  await game.hover(1, 2);
  expect((await savedFile(game)).cells.map((line) => line.indexOf('#'))).toEqual([2, 2, -1]);
});

test('the keyboard alone builds a wall, places a piece and draws a patrol', async () => {
  const game = await open(ROOM, EDIT);
  await expectVerdict(game, 'yes');
  await game.press(
    'Shift+ArrowRight',
    'ArrowDown',
    ...Array(6).fill('['),
    'Space',
    'ArrowRight',
    'ArrowRight',
    'Space',
  );
  await game.press('[', 'ArrowUp', 'Space');
  const file = JSON.parse((await downloadOf(game, () => game.press('ControlOrMeta+s'))).toString());
  expect(file).toMatchObject({ gems: [[2, 0]], patrols: [[0, 1, 2].map((x) => [x, 1])] });
  expect(file.cells[0][0]).toBe('2');
});

test('one finger draws, and two leave no mark', async () => {
  const game = await open(ROOM, { ...EDIT, context: { hasTouch: true } });
  await game.button('Solid').tap();
  const session = await game.page.context().newCDPSession(game.page);
  const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...fingers: Point[]) => {
    const pixels = await Promise.all(fingers.map((finger) => game.pixelOf(...finger)));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: pixels.map(([x, y], id) => ({ x, y, id })) });
  };
  await touch('touchStart', [1, 0]);
  await touch('touchMove', [3, 0]);
  await touch('touchEnd');
  await touch('touchStart', [0, 2]);
  await touch('touchStart', [0, 2], [2, 2]);
  await touch('touchEnd');
  expect((await savedFile(game)).cells.map((line) => line.replace(/\d/g, '.'))).toEqual(['.###', '....', '....']);
});

test('a round sheet is filled, tried, kept, and edited again from the library', async () => {
  const game = await open(LOOP);
  await blankSheet(game, 'A small puzzle', 'polar');
  await game.button('Fill with a maze').click();
  await expect.poll(() => game.button('Undo').isEnabled()).toBe(true);
  await game.page.getByPlaceholder('Name your maze').fill('Rings');
  await game.button('Keep in the library').click();
  await expectText(game, 'notice', /library/);
  await game.button('Try it').click();
  await expectCount(game, 'health', 1);
  await winByAutopilot(game);
  await game.press('F2');
  await expectText(game, 'size', /^30/);
  await game.press('l');
  await game.button('Edit').click();
  await expectVerdict(game, 'yes');
  expect(await game.page.getByPlaceholder('Name your maze').inputValue()).toBe('Rings');
});

test('editing the maze in play asks first, marks the game, and leaves it as it was', async () => {
  const game = await open(LOOP);
  await game.walk('S');
  await game.press('e');
  await expectText(game, 'notice', /shows the traps/);
  await expectCount(game, 'verdict', 0);
  await game.press('Enter');
  await drag(game, 'Solid', [1, 1]);
  // More trials than main keeps mazes open.
  for (let x = 0; x < 5; x++) {
    await drag(game, 'Gem', [x ? x + 1 : 0, 1]);
    await game.press('e');
    await expectText(game, 'gems', `0/${x + 1}`);
    await game.press('e');
  }
  await game.press('Escape');
  await expectCount(game, 'assisted', 1);
  await game.walk('E');
  await expectVitals(game, 2, 100);
  await winByAutopilot(game);
});

test('a draft survives a kill and another file, and moves to the library to make room', async () => {
  const dataDir = scratchFolder();
  const first = await open(ROOM, { ...EDIT, dataDir });
  await drag(first, 'Solid', [2, 0], [2, 2]);
  await expect.poll(() => countOf(dataDir, 'drafts')).toBe(1);
  process.kill(first.host.pid, 'SIGKILL');
  await first.host.exited;

  const game = await open(undefined, { dataDir });
  await expectVerdict(game, 'no');
  await drop(game, 'other.maze', fileOf(LOOP));
  await expectText(game, 'size', '6 × 2');
  await game.press('e');
  await expectText(game, 'notice', /not saved/);
  await game.press('Escape');
  await game.choose('Draw a maze…');
  await game.page.getByRole('dialog').getByText('Back to your draft').click();
  await expectVerdict(game, 'no');

  await drop(game, 'tiles.txt', '#####\n#S E#\n#####\n');
  await game.button('Edit').click();
  await game.button('Move it there').click();
  await expectVerdict(game, 'yes');
  await game.press('l');
  await game.page.getByRole('dialog').getByRole('button', { name: 'Edit' }).click();
  await expectVerdict(game, 'no');
});

test('a save takes in a stroke and a name that are under way, and warns in a trial too', async () => {
  const game = await open(ROOM, EDIT);
  await game.page.getByPlaceholder('Name your maze').fill('Typed');
  expect(JSON.parse((await downloadOf(game, () => game.press('ControlOrMeta+s'))).toString()).name).toBe('Typed');
  await game.button('Solid').click();
  await game.hover(1, 0);
  await game.press('Space', 'ArrowDown', 'ArrowDown', 'ControlOrMeta+s');
  await game.button('Save anyway').waitFor();
  await game.press('Escape', 'e');
  await expectVitals(game, 0, 100);
  await game.press('ControlOrMeta+s');
  await game.button('Save anyway').waitFor();
});

test('a draft stays with its player, and so does its file', async () => {
  const game = await open(ROOM, EDIT);
  await drag(game, 'Solid', [2, 0], [2, 2]);
  await game.choose('Players…');
  await game.page.getByLabel('A new player').fill('Ann');
  await game.press('Enter');
  await expectText(game, 'player', 'Ann');
  await game.page.getByLabel('A new player').fill('Bob');
  await game.press('Enter');
  await expectVitals(game, 0, 100);
  await blankSheet(game, 'A small puzzle');
  await game.press('e');
  await expectVitals(game, 0, 100);
  await game.choose('Players…');
  await game.button('Choose').click();
  await expectText(game, 'notice', /Ann/);
  await game.choose('Draw a maze…');
  await game.page.getByRole('dialog').getByText('Back to your draft').click();
  await expectVerdict(game, 'no');
  const sent = await game.page.evaluateHandle(() => {
    const texts: string[] = [];
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data: Uint8Array<ArrayBuffer>) {
      texts.push(new TextDecoder().decode(data));
      send.call(this, data);
    };
    return texts;
  });
  await game.press('e');
  await expectVitals(game, 0, 100);
  // Main passes a file on to the maze that comes `after` the one saved there.
  const openings = (await sent.jsonValue()).filter((text) => text.includes('editor.open'));
  expect(openings).toEqual([expect.not.stringMatching(/after.{1,4}[\da-f]{16}/s)]);
});

test.each([
  ['a waiting game', LOOP, 'S'],
  ['a seed', undefined, ''],
])('editing a library entry with %s asks first, and marks later runs', async (_, picture, steps) => {
  const game = await open(picture);
  await game.walk(steps);
  await game.press('k');
  await expectText(game, 'notice', /library/);
  await game.press('F2');
  await expectText(game, 'size', /^30/);
  await game.press('l');
  await game.button('Edit').click();
  await expectText(game, 'notice', /shows the traps/);
  await game.button('Go ahead').click();
  await expectVerdict(game, 'yes');
  await game.press('l');
  await game.button('Play').click();
  await expectCount(game, 'assisted', 1);
});

test('E leads from a trial’s race back to the draft, with its history', async () => {
  const game = await open(ROOM, EDIT);
  await drag(game, 'Gem', [1, 1]);
  await game.press('e');
  await game.button('Solvers').click();
  await game.button('Race them').click();
  await game.page.locator('.transport').waitFor();
  await game.press('e');
  await expectVerdict(game, 'yes');
  expect(await game.button('Undo').isEnabled()).toBe(true);
});

test('a sheet that grew for a long name goes back to its size for a short one', async () => {
  const game = await open(LOOP);
  await blankSheet(game, 'Room for a name');
  const width = async () => Number.parseInt(await game.text('size'), 10);
  const own = await width();
  await game.page.getByLabel('Or type a name').fill('Maximiliana');
  await game.press('Enter');
  await expect.poll(width).toBeGreaterThan(own);
  await game.page.getByLabel('Or type a name').fill('Bo');
  await game.press('Enter');
  await expect.poll(width).toBe(own);
});
