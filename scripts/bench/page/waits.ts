import type { Browser } from 'playwright-core';
import { startHost } from '#tests/support/browser-host';
import { printHeading, printRow } from '../table';
import { median } from './measures';

const ROUNDS = 5;

/** Each round starts the game afresh, with an empty data folder, in a browser that is already running. */
export async function benchWaits(browser: Browser, cBacktrackerMs: number | undefined): Promise<void> {
  const [launches, previews]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'en-GB' });
    const launched = performance.now();
    const host = await startHost();
    try {
      await page.goto(host.url);
      // `waitForFunction` looks on every frame, whereas a locator pauses for up to half a second between looks.
      await page.waitForFunction(() => document.querySelector('[data-testid=size]')?.textContent?.includes('×'));
      // The board counts as playable once a key has moved the player. One of these leads out of the first corner.
      while (Number(await page.getByTestId('steps').textContent()) === 0)
        for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
      launches.push(performance.now() - launched);

      const asked = performance.now();
      await page.keyboard.press('Control+p');
      await page.waitForFunction(() => document.querySelector('dialog .paper-preview :is(svg, canvas, img)'));
      previews.push(performance.now() - asked);
    } finally {
      await page.close();
      await host.stop();
    }
  }
  const common = { against: 'C backtracker', other: cBacktrackerMs ? { ms: cBacktrackerMs } : undefined };
  printHeading(`What a player waits for: median of ${ROUNDS} fresh starts`);
  printRow({ ...common, work: 'Launch to the first move', ours: { ms: median(launches) } });
  printRow({ ...common, work: "First page of a book's preview", ours: { ms: median(previews) } });
}
