import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerPool } from '#main/jobs/worker-pool';
import { EITHER_WAY, FOUR_GAPS, PICTURE, pdfOf, pictureOf, pixelOfCell, TWO_GAPS } from '../support/asking-files';
import type { GamePage } from '../support/game-page';
import { ROOT, Scratch } from '../support/scratch';
import { axeFaults, drop, expectText, LOOP, useGames } from './setting';

const open = useGames({ still: true });

/** Where a cell of the picture lies in the window. */
async function placeOf({ page }: GamePage, column: number, row: number): Promise<[number, number]> {
  const box = await page.locator('.picture-pane canvas').boundingBox();
  const [x, y] = pixelOfCell(column, row);
  return [box.x + (x / PICTURE.width) * box.width, box.y + (y / PICTURE.height) * box.height];
}

async function drag(game: GamePage, from: [number, number], to: [number, number]): Promise<void> {
  const { mouse } = game.page;
  await mouse.move(...(await placeOf(game, ...from)));
  await mouse.down();
  await mouse.move(...(await placeOf(game, ...to)), { steps: 3 });
  await mouse.up();
}

/** How far the pixel in an end's field is from the middle of a cell. */
async function missOf({ page }: GamePage, end: string, column: number, row: number): Promise<number> {
  const [x, y] = (await page.getByLabel(`${end}, as the pixel`).inputValue()).split(',').map(Number);
  const [wantedX, wantedY] = pixelOfCell(column, row);
  return Math.hypot(x - wantedX, y - wantedY);
}

test('a picture asks for its ends, takes corrections with undo, and can be played only with an answer', async () => {
  const game = await open(LOOP);
  const { page } = game;
  const count = (selector: string) => expect.poll(() => page.locator(`.picture-pane ${selector}`).count());
  await drop(game, 'gaps.png', pictureOf(FOUR_GAPS));
  await expectText(game, 'prompt', 'Click the start');
  expect([await game.text('question'), await game.button('Classic').count()]).toEqual([
    expect.not.stringContaining('--'),
    0,
  ]);
  expect(await axeFaults(game)).toEqual([]);
  await game.press('Control+e', 'k');
  await page.mouse.dblclick(...(await placeOf(game, 1, 1)));
  await expectText(game, 'prompt', 'Click the finish');
  expect([await page.getByRole('dialog').count(), await game.text('notice')]).toEqual([0, '']);

  await page.mouse.move(...(await placeOf(game, 4, 3)));
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await page.locator('.picture-pane canvas').boundingBox()).width).toBeGreaterThan(1000);
  await drag(game, [4, 3], [4.5, 3]);
  await page.mouse.click(...(await placeOf(game, 4, 3)));
  await expectText(game, 'prompt', 'Here is the way');
  expect(Math.max(await missOf(game, 'Start', 1, 1), await missOf(game, 'Finish', 4, 3))).toBeLessThan(2);
  await game.press('0');
  await expect.poll(async () => (await page.locator('.picture-pane canvas').boundingBox()).width).toBeLessThan(1000);

  await game.button('Add a wall').click();
  await drag(game, [2.5, 1.5], [2.5, 2.5]);
  await expectText(game, 'prompt', 'No way found');
  await expectText(game, 'question', /wipe out a line/);
  await count('circle').toBe(2);
  await game.button('Wipe a wall').click();
  await drag(game, [0.6, 2.5], [1.4, 2.5]);
  await expectText(game, 'prompt', 'Here is the way');
  await game.button('Crop').click();
  await drag(game, [-1, -1], [6, 5]);
  await count(':is([data-stroke], .cropped)').toBe(3);
  await page.locator('.side-card').getByLabel('Undo').click();
  await game.press('Control+z');
  await expectText(game, 'prompt', 'No way found');
  await game.press('Control+z');
  await count(':is([data-stroke], .cropped)').toBe(0);
  await game.button('Classic').click();
  await game.walk('WSEEEEESW');
  expect(await game.outcome()).toBe('won');
});

test('two fingers zoom a picture without drawing on it, and one finger draws and taps', async () => {
  const game = await open(LOOP, { context: { hasTouch: true } });
  const { page } = game;
  const session = await page.context().newCDPSession(page);
  const touch = async (...frames: (readonly [number, number])[][]) => {
    for (const [at, fingers] of [...frames, []].entries()) {
      const type = at === 0 ? 'touchStart' : fingers.length > 0 ? 'touchMove' : 'touchEnd';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map(([x, y]) => ({ x, y })) });
    }
  };
  const places = (...columns: number[]) => Promise.all(columns.map((column) => placeOf(game, column, 2)));
  const width = async () => (await page.locator('.picture-pane canvas').boundingBox()).width;
  await drop(game, 'gaps.png', pictureOf(FOUR_GAPS));
  await game.button('Add a wall').tap();
  const fitted = await width();
  await touch(await places(2, 3), await places(1.5, 3.5));
  await expect.poll(async () => (await width()) / fitted).toBeCloseTo(2, 1);
  await touch(await places(2), await places(2.5), await places(3));
  await expect.poll(() => page.locator('[data-stroke]').count()).toBe(1);
  await game.button('Start').tap();
  await page.touchscreen.tap(...(await placeOf(game, 2, 1)));
  await expectText(game, 'prompt', 'Click the finish');
  expect(await missOf(game, 'Start', 2, 1)).toBeLessThan(2);
});

test('a text on the command line asks before it starts, and takes two hasty clicks', async () => {
  const game = await open(undefined, { file: new Scratch().write('gaps.txt', FOUR_GAPS) });
  await expectText(game, 'prompt', 'Click the start');
  await game.press('Escape');
  await game.page.locator('.maze-name', { hasText: 'Level 1' }).waitFor();

  await drop(game, 'gaps.txt', FOUR_GAPS);
  await expectText(game, 'prompt', 'Click the start');
  const release = await game.holdBack('import.reread');
  await game.click(1, 1);
  await expectText(game, 'prompt', 'Click the finish');
  await game.click(4, 3);
  await release();
  await game.button('Classic').click();
  await game.walk('WSEEEEESW');
  expect(await game.outcome()).toBe('won');
});

test('tiles that can be read either way round are offered in both readings', async () => {
  const game = await open(LOOP);
  for (const [answer, way] of [
    ['Yes, they are', 'SSSSEEEE'],
    ['No, the other way round', 'EEEESSSS'],
  ]) {
    await drop(game, 'either.csv', EITHER_WAY);
    await expectText(game, 'prompt', 'Are these the walls?');
    expect(await game.button('Classic').count()).toBe(0);
    await game.button(answer).click();
    await game.button('Classic').click();
    await game.walk(way);
    expect(await game.outcome()).toBe('won');
  }
});

test('a PDF of several pages opens on the first even with --edit, and each page has its own ends', async () => {
  const file = new Scratch().write('book.pdf', await pdfOf(TWO_GAPS, FOUR_GAPS));
  const game = await open(undefined, { file, flags: ['--browser', '--no-open', '--edit'] });
  const { page } = game;
  const shadeAtGap = () =>
    page.locator('.picture-pane canvas').evaluate((canvas: HTMLCanvasElement) => {
      return canvas.getContext('2d').getImageData((canvas.width * 7) / 8, (canvas.height * 1.5) / 7, 1, 1).data[0];
    });
  await expectText(game, 'prompt', 'Here is the way');
  expect([await page.getByLabel('Page', { exact: true }).inputValue(), await shadeAtGap()]).toEqual(['1', 0]);
  await page.mouse.click(...(await placeOf(game, 2, 2)));
  await game.button('Next page').click();
  await expectText(game, 'prompt', 'Click the start');
  expect([await page.locator('.picture-pane circle').count(), await shadeAtGap()]).toEqual([0, 255]);
  await page.mouse.click(...(await placeOf(game, 1, 1)));
  await page.mouse.click(...(await placeOf(game, 4, 3)));
  await game.button('Edit').click();
  await page.locator('[data-winnable=yes]').waitFor();
});

test('the worker that has read a picture gets every later job on it, and no other job', async () => {
  const pool = new WorkerPool(join(ROOT, 'out/worker.cjs'));
  onTestFinished(() => pool.close());
  const posted = vi.spyOn(Worker.prototype, 'postMessage');
  const file = { name: 'gaps.png', bytes: pictureOf(FOUR_GAPS) };
  const options = { startPixel: pixelOfCell(1, 1), exitPixel: pixelOfCell(4, 3) };
  const { question, data } = await pool.run('decode', { ...file, options: {} });
  expect(question).toBeDefined();
  await Promise.all([pool.run('encode', data), pool.run('encode', data)]);
  await expect(pool.run('decode', { ...file, options: { ...options, exitPixel: [9999, 0] } })).rejects.toThrow('9999');
  await Promise.all([pool.run('decode', { ...file, options }), pool.run('drawRoute', { ...file, options })]);
  const [reader] = posted.mock.contexts;
  const tasks = posted.mock.calls.filter((_, at) => posted.mock.contexts[at] === reader).map(([{ task }]) => task);
  expect(tasks).toEqual(['decode', 'decode', 'decode', 'drawRoute']);
});
