import type { Browser } from 'playwright-core';
import { launchChromium } from '#tests/support/chromium';
import { benchArrival } from './arrival';
import { benchEditor } from './editor';
import { benchFrames } from './frames';
import { benchGrids } from './grids';
import { benchHost } from './host';
import { benchMemory } from './memory';
import { benchResponse } from './response';
import { benchScenery } from './scenery';
import { benchVersus } from './versus';
import { benchWaits } from './waits';

type Table = (browser: Browser, cBacktrackerMs: number | undefined) => Promise<void>;

const TABLES: Readonly<Record<string, Table>> = {
  host: benchHost,
  waits: benchWaits,
  response: benchResponse,
  arrival: benchArrival,
  frames: benchFrames,
  grids: benchGrids,
  editor: benchEditor,
  scenery: benchScenery,
  versus: benchVersus,
  memory: benchMemory,
};

/** The built game in real Chromium, drawing in software. */
export async function benchPage(tables: readonly string[], cBacktrackerMs: number | undefined): Promise<void> {
  const browser = await launchChromium({ webgl: false });
  try {
    for (const table of tables) await TABLES[table](browser, cBacktrackerMs);
  } finally {
    await browser.close();
  }
}
