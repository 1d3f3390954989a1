import { launchChromium } from '#tests/support/chromium';
import { benchArrival } from './arrival';
import { benchEditor } from './editor';
import { benchFrames } from './frames';
import { benchGrids } from './grids';
import { benchHost } from './host';
import { benchMemory } from './memory';
import { benchPlaces } from './places';
import { benchResponse } from './response';

/** The built game in real Chromium, drawing in software. */
export async function benchPage(cBacktrackerMs: number | undefined): Promise<void> {
  await benchHost();
  const browser = await launchChromium({ webgl: false });
  try {
    await benchResponse(browser, cBacktrackerMs);
    await benchArrival(browser);
    await benchFrames(browser);
    await benchGrids(browser);
    await benchEditor(browser, cBacktrackerMs);
    await benchPlaces(browser);
    await benchMemory(browser);
  } finally {
    await browser.close();
  }
}
