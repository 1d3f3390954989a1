import type { Browser } from 'playwright-core';
import { GamePage } from '#tests/support/game-page';
import { Probes } from '#tests/support/probes';
import { dragFrames, zoomTo } from './frames';
import { awaitSize, mean, report, reportRatio } from './measures';

const SIDE = 500;
/** In pixels a cell. At 0 the whole maze shows. */
const ZOOMS = [0, 3, 8, 14, 26];
const DRAGS = 2;
const TARGET = 1.5;

/** Makes a maze, and returns the mean time of a frame of its animation. */
async function make(game: GamePage, probes: Probes, grid: string): Promise<number> {
  const { page } = game;
  await game.press('n');
  await page.getByRole('radio', { name: grid }).check();
  await game.unfold();

  for (const field of ['Width', 'Height']) await page.getByLabel(field).fill(String(SIDE));
  await page.getByLabel('Seed').fill('frames');
  await game.button('Play').click();
  await probes.takeFrames();
  await awaitSize(game, SIDE);
  await page.waitForTimeout(2500);
  return mean(await probes.takeFrames());
}

/** A frame of 250,000 hexagons against one of as many squares. The two take turns at each zoom. */
export async function benchGrids(browser: Browser): Promise<void> {
  const games = [];
  for (const grid of ['Square', 'Hexagonal']) {
    const game = await GamePage.open(browser, { blur: false });
    const probes = await Probes.attach(game.page);
    await game.page.evaluate('probes.flush = true');
    report(`${grid} ${SIDE} x ${SIDE}, a frame of its making`, `${(await make(game, probes, grid)).toFixed(1)} ms`);
    games.push({ game, probes });
  }
  for (const zoom of ZOOMS) {
    const times = games.map(() => Number.POSITIVE_INFINITY);
    await Promise.all(games.map(({ game }) => zoomTo(game, zoom)));
    for (let drag = 0; drag < DRAGS; drag++)
      for (const [at, { game, probes }] of games.entries())
        times[at] = Math.min(times[at], mean(await dragFrames(game, probes)));
    const [square, hex] = times;
    const work = `Frame of hexagons at ${SIDE} x ${SIDE}, ${zoom ? `${zoom} px` : 'whole'}`;
    reportRatio(work, hex, 'squares', square, TARGET);
  }
  for (const { game } of games) await game.close();
}
