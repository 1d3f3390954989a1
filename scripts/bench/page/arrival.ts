import type { Browser } from 'playwright-core';
import { GamePage } from '#tests/support/game-page';
import { awaitSize, median, report } from './measures';

const SIDE = 5000;
const ROUNDS = 5;

/** The browser reports only tasks over 50 ms, so this measures the longest gap in a chain of messages instead. */
const WATCH = `{
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  window.longest = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    setTimeout(() => port2.postMessage(0));
    last = performance.now();
  };
  port2.postMessage(0);
}`;

/** The longest time that the page ignores input while 25 MB of maze data arrive. */
export async function benchArrival(browser: Browser): Promise<void> {
  const game = await GamePage.open(browser);
  const { page } = game;
  await page.evaluate(WATCH);
  const longestUntil = async (arrived: Promise<unknown>): Promise<number> => {
    await page.evaluate('longest = 0');
    await arrived;
    // This wait covers the carving animation and the zoom that follow.
    await page.waitForTimeout(3000);
    return page.evaluate('longest');
  };
  const times = { maze: [] as number[], 'heat map': [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    await game.press('F1');
    await page.getByTestId('size').getByText('18 × 17').waitFor();
    await game.press('n');
    for (const field of ['Width', 'Height']) await page.getByLabel(field).fill(String(SIDE));
    await game.button('Play').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    times.maze.push(await longestUntil(awaitSize(game, SIDE)));
    // A step and its undo make the run assisted, so the heat map opens without a question.
    await game.press('Shift+ArrowDown', 'u', 'j');
    times['heat map'].push(await longestUntil(page.locator('.heat-scale').waitFor({ timeout: 120_000 })));
  }
  for (const [what, longest] of Object.entries(times))
    report(`Longest task when a ${SIDE} x ${SIDE} ${what} arrives`, `${median(longest).toFixed(0)} ms`);
  await game.close();
}
