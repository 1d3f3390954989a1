import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { launchChromium } from '#tests/support/chromium';
import type { ElectronDouble } from '#tests/support/electron-double/electron';
import { type StartOptions, startElectronDouble } from '#tests/support/electron-double/index';
import type { MenuDouble } from '#tests/support/electron-double/menu';
import type { WindowDouble } from '#tests/support/electron-double/window';
import { SMALL_MAZE } from '#tests/support/samples';
import { Scratch } from '#tests/support/scratch';
import { expectShown } from './short-game';

export interface Desktop {
  readonly scratch: Scratch;
  readonly electron: ElectronDouble;
  readonly page: Page;
  /** As it was at the start. */
  readonly menu: MenuDouble;
  readonly window: WindowDouble;
  choose(label: string): Promise<void>;
}

export interface DesktopRig {
  launch(scratch: Scratch, options?: Partial<StartOptions>): Promise<ElectronDouble>;
  /** Resolves once SMALL_MAZE is shown. */
  start(options?: Partial<StartOptions>): Promise<Desktop>;
}

/** Keeps one Chromium for a file of tests, and starts the app in the Electron double. */
export function desktopRig(): DesktopRig {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium({ webgl: false });
  });
  afterAll(() => browser.close());

  const launch: DesktopRig['launch'] = (scratch, options) => {
    const args = [`--data-dir=${scratch.path('data')}`, scratch.write('small.maze', SMALL_MAZE)];
    return startElectronDouble(browser, { args, documents: scratch.path('Documents'), ...options });
  };
  const start: DesktopRig['start'] = async (options) => {
    const scratch = new Scratch();
    const electron = await launch(scratch, options);
    await expectShown(electron.page, 'size', /3 × 2/);
    // The page sends its commands before it asks for the maze, so the menu is complete by now.
    const [page, menu, window] = [electron.page, electron.menu as MenuDouble, electron.window as WindowDouble];
    const choose = async (label: string): Promise<void> => {
      await expect.poll(() => electron.menu?.item(label).enabled).toBe(true);
      electron.menu?.click(label);
    };
    return { scratch, electron, page, menu, window, choose };
  };
  return { launch, start };
}
