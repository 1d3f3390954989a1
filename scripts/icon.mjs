// Draws assets/icon.png, from which electron-builder makes each system's icons: node scripts/icon.mjs
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadTypeScript } from './lib/bundle.mjs';
import { ROOT } from './lib/root.mjs';

const SIDE = 1024;

const { launchChromium } = await loadTypeScript('tests/support/chromium.ts');
const browser = /** @type {import('playwright-core').Browser} */ (await launchChromium());
try {
  const page = await browser.newPage({ viewport: { width: SIDE, height: SIDE } });
  const svg = readFileSync(join(ROOT, 'assets/icon.svg'), 'utf8');
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: join(ROOT, 'assets/icon.png'), omitBackground: true });
} finally {
  await browser.close();
}
