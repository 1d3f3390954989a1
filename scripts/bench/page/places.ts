import type { Browser } from 'playwright-core';
import { GamePage } from '../../../tests/support/game-page';
import { Probes } from '../../../tests/support/probes';
import { frameTime, zoomTo } from './frames';
import { awaitSize, mean, median, report, switchAnimationOff } from './measures';

const CASES = [
  { key: 'F4', side: 50, zoom: 26, fog: false },
  { key: 'F9', side: 1000, zoom: 18, fog: false },
  { key: 'F9', side: 1000, zoom: 26, fog: false },
  { key: 'F9', side: 1000, zoom: 60, fog: false },
  { key: 'F9', side: 1000, zoom: 26, fog: true },
  { key: 'F9', side: 1000, zoom: 60, fog: true },
];
/** The two looks take turns, so that whatever else the machine does falls on both. */
const ROUNDS = 3;
const WALKED_FRAMES = 60;
const TARGET = 1.5;

async function tick(game: GamePage, setting: string, checked: boolean): Promise<void> {
  await game.press('Control+,');
  await game.page.getByLabel(setting, { exact: true }).setChecked(checked);
  await game.press('Escape');
  await game.view();
}

/** Each step repaints the tiles under it, which a drag does not. */
async function walkTime(game: GamePage, probes: Probes): Promise<number> {
  await game.press('Home');
  await game.page.getByTestId('speed').waitFor();
  await probes.takeFrames();
  await probes.passFrames(WALKED_FRAMES);
  const frames = await probes.takeFrames();
  await game.press('Home');
  return mean(frames);
}

/** A frame in a place against a plain one, on the same maze. */
export async function benchPlaces(browser: Browser): Promise<void> {
  const game = await GamePage.open(browser);
  const probes = await Probes.attach(game.page);
  await game.page.evaluate('probes.flush = true');
  await switchAnimationOff(game);
  for (const { key, side, zoom, fog } of CASES) {
    await game.press(key);
    await awaitSize(game, side);
    await tick(game, 'Fog of war', fog);
    const scale = await zoomTo(game, zoom);
    for (const [work, measure] of Object.entries({ dragging: frameTime, walking: walkTime })) {
      const times: [number[], number[]] = [[], []];
      for (let turn = 0; turn < 2 * ROUNDS; turn++) {
        await tick(game, 'Scenery and torchlight', turn % 2 === 1);
        times[turn % 2].push(await measure(game, probes));
      }
      const [plain, placed] = times.map(median);
      report(
        `Place at ${side} x ${side}, ${scale} px${fog ? ', in fog' : ''}, ${work}`,
        `${placed.toFixed(1)} ms, plain ${plain.toFixed(1)} ms: ${(placed / plain).toFixed(2)}x (at most ${TARGET}x)`,
        placed / plain <= TARGET,
      );
    }
  }
  await game.close();
}
