import type { Browser } from 'playwright-core';
import { GamePage } from '#tests/support/game-page';
import { Probes } from '#tests/support/probes';
import { awaitSize, mean, report, reportRatio, switchAnimationOff } from './measures';

const SIDES = [50, 1000, 5000];
const TRAIL_STEPS = 100_000;
const FRAMES = 60;
/** Machine load changes one drag's time by as much as the target allows, so the fastest of several counts. */
const DRAGS = 3;
/** In pixels a cell. At 0 the whole maze shows. */
const ZOOMS = [0, 3, 8, 26, 60];

/** Drags the view and returns each frame's time. The key event forces a frame even if the view cannot move. */
export async function dragFrames(game: GamePage, probes: Probes): Promise<number[]> {
  const { mouse } = game.page;
  await mouse.move(850, 400);
  await mouse.down();
  await probes.takeFrames();
  for (let frame = 1; frame <= FRAMES; frame++) {
    const along = 8 * Math.abs(((frame + 15) % 60) - 30) - 120;
    await mouse.move(850 + along, 400 + along);
    await game.page.evaluate(`dispatchEvent(new KeyboardEvent('keyup', { key: 'ArrowUp' })); probes.nextFrame()`);
  }
  const frames = await probes.takeFrames();
  await mouse.move(200, 30);
  await mouse.up();
  return frames;
}

/** Makes a maze with a long trail, left by a wall follower, and the routes of three solvers. */
async function prepare(game: GamePage, side: number): Promise<void> {
  const { page } = game;
  await game.press('n');
  for (const field of ['Width', 'Height']) await page.getByLabel(field).fill(String(side));
  await game.unfold();
  await page.getByLabel('Seed').fill('frames');
  await page.getByLabel('Classic').check();
  await game.button('Play').click();
  await awaitSize(game, side);
  await game.press('v');
  const follower = page.locator('[data-solver="left-hand"]');
  await follower.getByRole('checkbox').check();
  await follower.getByRole('button').click({ timeout: 180_000 });
  await game.page.getByTestId('speed').waitFor();
  await page.mouse.move(850, 400);
  if (side > SIDES[0]) await page.mouse.wheel(0, -200);
  const steps = Math.min(TRAIL_STEPS, (side * side) / 10);
  while ((await game.number('steps')) < steps) await page.waitForTimeout(30);
  await game.walk('N');
  await follower.getByRole('checkbox').uncheck();
}

export async function zoomTo(game: GamePage, wanted: number): Promise<number> {
  const { scale } = await game.view();
  await game.page.mouse.move(850, 400);
  for (let notches = wanted ? Math.log(wanted / scale) / Math.log(1.25) : -40; Math.abs(notches) > 0.01; ) {
    const turn = Math.max(-10, Math.min(10, notches));
    await game.page.mouse.wheel(0, -100 * turn);
    notches -= turn;
  }
  // A step or a bump brings the view back to the trail.
  await game.walk('N');
  await game.page.waitForTimeout(1400);
  return (await game.view()).scale;
}

export async function benchFrames(browser: Browser): Promise<void> {
  const game = await GamePage.open(browser);
  const probes = await Probes.attach(game.page);
  await game.page.evaluate('probes.flush = true');
  await switchAnimationOff(game);
  let smallest = 0;
  for (const side of SIDES) {
    await probes.takeLongestTask();
    await prepare(game, side);
    const times = new Map<string, number>();
    for (const zoom of ZOOMS) {
      const scale = (await zoomTo(game, zoom)).toPrecision(2);
      if (times.has(scale)) continue;
      const drags: number[] = [];
      while (drags.length < DRAGS) drags.push(mean(await dragFrames(game, probes)));
      times.set(scale, Math.min(...drags));
    }
    const worst = Math.max(...times.values());
    smallest ||= worst;
    const each = [...times].map(([scale, time]) => `${scale} px: ${time.toFixed(1)}`).join(', ');
    report(`Frame at ${side} x ${side}, ${await game.text('steps')} steps, ms by zoom`, each);
    if (side > SIDES[0]) reportRatio('  its slowest zoom', worst, 'at 50 x 50', smallest, 1.25);
    report('  longest task of the page', `${(await probes.takeLongestTask()).toFixed(0)} ms`);
  }
  await game.close();
}
