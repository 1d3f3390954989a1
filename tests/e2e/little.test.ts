import { readFileSync } from 'node:fs';
import type { BrowserContextOptions } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import type { Cell } from '#shared/grid/grid';
import { walkInView, walkOnward } from '#shared/modes/little/ways';
import type { GamePage } from '../support/game-page';
import { SimulatedPad } from '../support/simulated-pad';
import { Copy } from '../support/store-rig';
import { axeFaults, drop, fileOf, LOOP, useGames } from './setting';

const open = useGames();
/** Esc comes after other keys, and stays down with them. */
const FLAT_HAND = 'F1 F2 Escape F5 F10 F11 Tab z n e h / Home Space Enter Control p o k , Alt Shift'.split(' ');

/** Opens Little ones on a maze that the test knows, with the animal at its start. */
async function enter(context?: BrowserContextOptions) {
  const copy = new Copy();
  const seed = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const { run } = await (await copy.startLittle()).pace(2).save();
  seed.mockRestore();
  const game = await open(LOOP, { dataDir: copy.folder, context });
  await game.choose('Little ones');
  await game.page.locator('.little-animals').waitFor();
  const { grid } = run.maze;
  const way = walkOnward(run);
  const pixelOf = (cell: Cell) => game.pixelOf(...(grid.pointOf(cell) as [number, number]));
  const animalCell = async () => {
    const [{ x, y, scale }, box] = [await game.view(), await game.page.locator('.animal').boundingBox()];
    return grid.geometry.cellAt({ x: (box.x + box.width / 2 - x) / scale, y: (box.y + box.height / 2 - y) / scale });
  };
  return { game, copy, grid, moves: [...way.moves], cells: [...way.cellsOn(grid)], pixelOf, animalCell };
}

async function expectLocked({ page }: GamePage): Promise<void> {
  expect([
    await page.locator('.little-foot').count(),
    await page.locator('dialog, .menu, .veil, .held').count(),
  ]).toEqual([1, 0]);
}

async function flatHand(game: GamePage): Promise<void> {
  for (const key of FLAT_HAND) await game.page.keyboard.down(key);
  await expectLocked(game);
  for (const key of FLAT_HAND) await game.page.keyboard.up(key);
}

test('a child wins by keys and pad, and nothing that they press opens, leaves or quits anything', async () => {
  const { game, copy, moves, cells, animalCell } = await enter({ reducedMotion: 'reduce' });
  const { page } = game;
  await flatHand(game);
  expect(await axeFaults(game)).toEqual([]);
  await game.press('ArrowRight', 'Enter');
  const view = await game.view();

  await flatHand(game);
  await game.press('Escape', 'F1', 'z', 'Tab', 'Enter', 'Space', 'Control+p', 'Control+k', '-');
  await page.mouse.click(300, 300, { button: 'right' });
  await page.mouse.wheel(0, -500);
  await drop(game, 'other.maze', fileOf(LOOP));
  await page.evaluate("dispatchEvent(new Event('blur'))");
  const pad = await SimulatedPad.plugInto(page);
  await pad.settle();
  await pad.tap(...'A B X Y LB RB Select Start L3 A R3 A+B+X+Y+Start'.split(' '));
  await expectLocked(game);
  expect([await game.view(), await animalCell()]).toEqual([view, cells[0]]);
  expect(await page.locator('.messages').innerText()).toBe('');

  const letters = moves.map((move) => 'NESW'[move]).join('');
  await game.walk('NW');
  await pad.walk(letters.slice(0, 3));
  await game.walk(letters.slice(3));
  await game.button('Next maze').waitFor();
  await flatHand(game);
  const [download] = await Promise.all([page.waitForEvent('download'), game.button('Print this maze').click()]);
  expect(readFileSync(await download.path(), 'latin1')).toMatch(/^%PDF.*dog to the bone/s);
  await game.press('Tab');
  await page.locator('.album-page').waitFor();
  await flatHand(game);
  expect([await page.locator('.sticker.won').count(), await page.locator('.sticker.missing').count()]).toEqual([1, 47]);
  expect(await axeFaults(game)).toEqual([]);
  await game.press('ArrowUp');
  await page.locator('[data-place=beach]').waitFor();
  expect(copy.count('stickers')).toBe(1);

  await page.reload();
  await page.locator('[data-place=beach] ~ #screen .animal').waitFor();
});

test('on a phone, a tap, even one that slips, walks only in view, a finger traces, and holding the door leaves', async () => {
  const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
  const { game, grid, cells, pixelOf, animalCell } = await enter(phone);
  const { page } = game;
  const touches = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: number[][]) =>
    touches.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await game.button('Take the cat to the fish').tap();
  expect((await game.view()).scale).toBeGreaterThan(80);

  await page.touchscreen.tap(...(await pixelOf(cells.at(-1))));
  await page.locator('.refusing').waitFor();
  expect(await animalCell()).toBe(cells[0]);
  const corner = cells.findLastIndex((cell) => walkInView(grid, cells[0], cell));
  const [left, top] = await pixelOf(cells[corner]);
  await touch('touchStart', [left, top]);
  await touch('touchMove', [left + 18, top + 10]);
  await touch('touchEnd');
  await expect.poll(animalCell).toBe(cells[corner]);

  const restingHand = [30, 680];
  await touch('touchStart', restingHand);
  await touch('touchStart', restingHand, await pixelOf(cells[corner]));
  for (const cell of cells.slice(corner + 1)) await touch('touchMove', restingHand, await pixelOf(cell));
  await page.locator('.little-win').waitFor();
  await touch('touchEnd');
  await game.button('Next maze').tap();
  await page.locator('[data-place=beach]').waitFor();

  const { x, y } = await game.button('Hold to leave').boundingBox();
  await touch('touchStart', [200, 400], [x + 20, y + 20]);
  await expectLocked(game);
  await touch('touchEnd');
  await touch('touchStart', [x + 20, y + 20]);
  await page.locator('dialog .home').waitFor();
  await touch('touchEnd');
  await expect.poll(() => game.text('tally-little')).toBe('1');
});
