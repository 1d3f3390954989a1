import { type Browser, chromium } from 'playwright-core';
import { findChromium, sandboxFlags } from '#main/hosts/browser/find-chromium';
import { findTestBrowser, installIfMissing } from './install-chromium';
import { inputDelay } from './pace';

/** The rest of the page is far quicker without the simulated graphics card. */
const ONLY_FOR_WEBGL = ['--disable-gpu-compositing', '--disable-gpu-rasterization', '--disable-accelerated-2d-canvas'];
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...ONLY_FOR_WEBGL];
const NO_WEBGL = ['--disable-gpu', '--disable-3d-apis'];

/** Fails rather than lets a browser test be skipped. */
export function chromiumPath(): string {
  const named = process.env.MAZEWRIGHT_BROWSER;
  // The scripts that drive a browser outside the tests measure and draw in the one that a player has.
  if (!process.env.VITEST) installIfMissing(findChromium, ['chromium']);
  const path = process.env.VITEST ? findTestBrowser() : findChromium();
  if (path !== undefined) return path;
  throw new Error(
    named
      ? `MAZEWRIGHT_BROWSER names "${named}", which is not a program.`
      : 'The browser tests need Chromium, Chrome or Edge. Install one (on Debian: sudo apt-get install chromium), ' +
          'or set MAZEWRIGHT_BROWSER to its path.',
  );
}

/** Headless, and drawing in software so that pixels do not depend on the machine's graphics card. */
export function launchChromium({ webgl = true, scrollbars = false, scale = 1 } = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath(),
    chromiumSandbox: sandboxFlags().length === 0,
    slowMo: inputDelay,
    // They take room, as they do for a player.
    ignoreDefaultArgs: scrollbars ? ['--hide-scrollbars'] : [],
    args: [
      '--disable-quic',
      ...(scale === 1 ? [] : [`--force-device-scale-factor=${scale}`]),
      ...(webgl ? SOFTWARE_WEBGL : NO_WEBGL),
    ],
  });
}
