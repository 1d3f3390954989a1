import type { Page } from 'playwright-core';
import { devtoolsOf } from './keys';

export const DEVICES = ['mouse', 'pen', 'touch'] as const;
export type Device = (typeof DEVICES)[number];
type Pixel = readonly number[];

/** A drag by real events of a mouse, a pen or a finger. */
export class Drag {
  private at: Pixel = [0, 0];

  constructor(
    private readonly page: Page,
    private readonly device: Device,
  ) {}

  async press(pixel: Pixel): Promise<void> {
    this.at = pixel;
    await this.send('touchStart', 'mousePressed');
  }

  async moveThrough(...pixels: Pixel[]): Promise<void> {
    for (const pixel of pixels) {
      this.at = pixel;
      await this.send('touchMove', 'mouseMoved');
    }
  }

  async lift(): Promise<void> {
    await this.send('touchEnd', 'mouseReleased');
  }

  private async send(
    touch: 'touchStart' | 'touchMove' | 'touchEnd',
    mouse: 'mousePressed' | 'mouseMoved' | 'mouseReleased',
  ): Promise<void> {
    const devtools = await devtoolsOf(this.page);
    const { device } = this;
    const [x, y] = this.at;
    const isDown = touch !== 'touchEnd';
    if (device === 'touch') {
      await devtools.send('Input.dispatchTouchEvent', { type: touch, touchPoints: isDown ? [{ x, y }] : [] });
      return;
    }
    const buttons = { button: 'left', buttons: Number(isDown), clickCount: Number(mouse !== 'mouseMoved') } as const;
    await devtools.send('Input.dispatchMouseEvent', { type: mouse, x, y, pointerType: device, ...buttons });
  }
}

/** Where the player is drawn, if the board shows one. */
export function playerPixel(page: Page): Promise<number[] | undefined> {
  return page.evaluate(() =>
    document
      .querySelector<HTMLElement>('.maze')
      ?.dataset.focus?.match(/\S+/g)
      ?.map((number) => Number(number) / devicePixelRatio),
  );
}
