import type { Browser } from 'playwright-core';
import { GamePage } from '#tests/support/game-page';
import { awaitSize, mean, report, residentMiB, switchAnimationOff } from './measures';

const GAMES = 200;
const SAMPLE_EVERY = 10;
/** Growth from the second quarter of the games to the last, up to which memory counts as flat. */
const FLAT = 1.1;

export async function benchMemory(browser: Browser): Promise<void> {
  const game = await GamePage.open(browser);
  const devtools = await game.page.context().newCDPSession(game.page);
  const samples = { main: [] as number[], page: [] as number[] };
  await switchAnimationOff(game);
  for (let played = 1; played <= GAMES; played++) {
    await game.press(played % 2 ? 'F7' : 'F8');
    await awaitSize(game, played % 2 ? 200 : 500);
    await game.press('Shift+ArrowDown');
    if (played % SAMPLE_EVERY > 0) continue;
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    samples.page.push((usedSize + backingStorageSize) / 2 ** 20);
    samples.main.push(residentMiB(game.host.pid));
  }
  for (const [name, sizes] of Object.entries(samples)) {
    const quarter = sizes.length / 4;
    const [early, late] = [mean(sizes.slice(quarter, 2 * quarter)), mean(sizes.slice(-quarter))];
    const figure = `${early.toFixed(1)} and ${late.toFixed(1)} MiB`;
    report(`Memory of ${name}, games 51-100 and 151-200`, figure, late / early <= FLAT);
  }
  await game.close();
}
