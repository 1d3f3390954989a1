import type { Browser } from 'playwright-core';
import { GamePage } from '#tests/support/game-page';
import { Probes } from '#tests/support/probes';
import { dragFrames, zoomTo } from './frames';
import { awaitSize, reportRatio, switchAnimationOff } from './measures';

const CASES = [
  { key: 'F7', side: 200, zoom: 26, fog: false },
  { key: 'F9', side: 1000, zoom: 20, fog: false },
  { key: 'F9', side: 1000, zoom: 26, fog: false },
  { key: 'F9', side: 1000, zoom: 26, fog: true },
  { key: 'F9', side: 1000, zoom: 60, fog: true },
];
/** The two looks take turns, so that other load on the machine slows them equally. */
const ROUNDS = 3;
const WALKED_FRAMES = 60;
const TARGET = 1.5;

async function changeSetting(game: GamePage, setting: string, checked: boolean): Promise<void> {
  await game.press('Control+,');
  await game.page.getByLabel(setting, { exact: true }).setChecked(checked);
  await game.press('Escape');
  await game.view();
}

/** Measures processor time in milliseconds, which depends less on machine load than wall time does. */
async function scriptClock({ page }: GamePage): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * Number(metrics.find(({ name }) => name === 'ScriptDuration')?.value);
  };
}

/** Each step repaints the cells around it, which a drag does not. */
async function walkFrames(game: GamePage, probes: Probes): Promise<number[]> {
  await game.press('Home');
  await game.page.getByTestId('speed').waitFor();
  await probes.takeFrames();
  await probes.passFrames(WALKED_FRAMES);
  const frames = await probes.takeFrames();
  await game.press('Home');
  return frames;
}

/** Compares a frame with scenery to a plain one, on the same maze. */
export async function benchScenery(browser: Browser): Promise<void> {
  const game = await GamePage.open(browser, { blur: false });
  const probes = await Probes.attach(game.page);
  await game.page.evaluate('probes.flush = true');
  await switchAnimationOff(game);
  const scriptTime = await scriptClock(game);
  for (const { key, side, zoom, fog } of CASES) {
    await game.press(key);
    await awaitSize(game, side);
    await changeSetting(game, 'Fog of war', fog);
    const scale = await zoomTo(game, zoom);
    for (const [work, measure] of Object.entries({ dragging: dragFrames, autopilot: walkFrames })) {
      const times: [number[], number[]] = [[], []];
      for (let turn = 0; turn < 2 * ROUNDS; turn++) {
        await changeSetting(game, 'Scenery and torchlight', turn % 2 === 1);
        const before = await scriptTime();
        const frames = await measure(game, probes);
        times[turn % 2].push(((await scriptTime()) - before) / frames.length);
      }
      const [plain, scenery] = times.map((each) => Math.min(...each));
      const title = `Scenery at ${side} x ${side}, ${scale} px${fog ? ', in fog' : ''}, ${work}`;
      reportRatio(title, scenery, 'plain', plain, TARGET);
    }
  }
  await game.close();
}
