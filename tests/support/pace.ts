import type { Page } from 'playwright-core';

/**
 * A browser test must pass whichever side is slow. `MAZEWRIGHT_SLOW=hands` waits after every input, `host` holds back
 * every request, and `page` gives the page a quarter of a processor.
 */
const slow = process.env.MAZEWRIGHT_SLOW;
const DELAY_MS = 300;

export const inputDelay = slow === 'hands' ? DELAY_MS : 0;

export async function setPace(page: Page): Promise<void> {
  if (slow === 'host') {
    await page.addInitScript((delay) => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        const copy = structuredClone(data);
        setTimeout(() => this.readyState === this.OPEN && send.call(this, copy), delay);
      };
    }, DELAY_MS);
  } else if (slow === 'page') {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  }
}

/** In software, the blur behind a pause costs more for each frame than all the rest of the page. */
export async function dropBlur(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { backdrop-filter: none !important }');
    document.adoptedStyleSheets = [sheet];
  });
}
