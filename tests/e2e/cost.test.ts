import { expect, test } from 'vitest';
import type { GamePage } from '../support/game-page';
import { Probes } from '../support/probes';
import { expectText, useGames } from './setting';

// Counts that stand in for times.
const open = useGames();

async function startLevel(game: GamePage, key: string, size: string): Promise<void> {
  await game.press(key);
  await expectText(game, 'size', size);
  await game.press('Space');
}

test('no frame is drawn while the game is idle, paused or unfocused', async () => {
  const game = await open();
  const probes = await Probes.attach(game.page);
  const framesInAWhile = async () => {
    await probes.takeFrames();
    await probes.passFrames(30);
    return (await probes.takeFrames()).length;
  };
  await startLevel(game, 'F7', '200 × 200');
  await expect.poll(framesInAWhile).toBe(0);
  const [x, y] = await game.pixelOf(3, 3);
  await game.page.mouse.move(x, y);
  await expect.poll(framesInAWhile).toBe(0);
  await game.page.mouse.move(x + 2, y + 2, { steps: 2 });
  await probes.passFrames(5);
  expect(await probes.takeFrames(), 'a cursor that stays in its cell').toEqual([]);
  await game.press('Home');
  await expectText(game, 'speed', /\d/);
  expect(await framesInAWhile()).toBeGreaterThan(10);
  await game.press('p');
  await expect.poll(framesInAWhile).toBe(0);
  await game.press('p');
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect.poll(framesInAWhile).toBe(0);
});

test('the stage holds a window’s worth of objects, and a move sends a few hundred bytes, at any size', async () => {
  const game = await open();
  const probes = await Probes.attach(game.page);
  const objects = async () => {
    await game.view();
    return Number(await game.page.locator('.maze').getAttribute('data-objects'));
  };
  for (const [key, size] of Object.entries({ F3: '50 × 50', F9: '1000 × 1000' })) {
    await startLevel(game, key, size);
    await game.press('Shift+ArrowDown', 'v');
    await game.button('Walk the route of Autopilot').waitFor();
    await probes.takeSent();
    await game.press('Shift+ArrowUp', 'p');
    await game.page.getByTestId('paused').waitFor();
    await probes.passFrames(30);
    const sent = await probes.takeSent();
    expect(sent.length).toBeGreaterThan(0);
    expect(Math.max(...sent)).toBeLessThan(500);
    await game.press('p');
    // At most 6 by 5 chunks, and a few layers and figures, once the sparks have gone.
    await expect.poll(objects).toBeLessThanOrEqual(40);
    await game.press('0');
    await expect.poll(objects).toBeLessThanOrEqual(40);
  }
});
