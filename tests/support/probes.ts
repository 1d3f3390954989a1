import type { Page } from 'playwright-core';

/** What the page does, as seen from outside. It runs before the game's own code, and changes nothing. */
const PROBES = `{
  const probes = (window.probes = { frames: [], sent: [], longest: 0 });
  const request = window.requestAnimationFrame;
  probes.nextFrame = () => new Promise((resolve) => request(resolve));
  window.requestAnimationFrame = (draw) => request((time) => {
    const began = performance.now();
    draw(time);
    // Reading a pixel makes the canvas finish what it was only told to do.
    if (probes.flush) document.querySelector('.maze').getContext('2d')?.getImageData(0, 0, 1, 1);
    probes.frames.push(performance.now() - began);
  });
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (bytes) {
    probes.sent.push(bytes.length);
    send.call(this, bytes);
  };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) probes.longest = Math.max(probes.longest, duration);
  }).observe({ type: 'longtask' });
}`;

export class Probes {
  private constructor(private readonly page: Page) {}

  /** Reloads the page. */
  static async attach(page: Page): Promise<Probes> {
    await page.addInitScript(PROBES);
    await page.reload();
    await page.getByTestId('size').filter({ hasText: '×' }).waitFor();
    return new Probes(page);
  }

  /** Milliseconds of each frame drawn since the last call. */
  takeFrames(): Promise<number[]> {
    return this.page.evaluate('probes.frames.splice(0)');
  }

  /** Bytes of each message to main since the last call. */
  takeSent(): Promise<number[]> {
    return this.page.evaluate('probes.sent.splice(0)');
  }

  /** Milliseconds of the longest task since the last call; 0 if all were under 50. */
  takeLongestTask(): Promise<number> {
    return this.page.evaluate('[probes.longest, (probes.longest = 0)][0]');
  }

  /** Waits for frames of the browser, which the game may or may not draw in. */
  async passFrames(count: number): Promise<void> {
    await this.page.evaluate(`(async () => { for (let at = 0; at < ${count}; at++) await probes.nextFrame(); })()`);
  }
}
