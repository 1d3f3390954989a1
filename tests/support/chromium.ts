import { spawnSync } from 'node:child_process';
import { type Browser, chromium } from 'playwright-core';
import { findChromium, sandboxFlags } from '../../src-main/browser/find-chromium';
import { findProgram } from '../../src-main/launch/programs.mjs';
import { inputDelay } from './pace';

const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const NO_WEBGL = ['--disable-gpu', '--disable-3d-apis'];

function installWithApt(): void {
  const apt = findProgram('apt-get');
  if (apt === undefined || process.getuid?.() !== 0) return;
  process.stderr.write('No Chromium, Chrome or Edge was found. Installing the chromium package.\n');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const step of [['update'], ['install', '--no-install-recommends', 'chromium']]) {
    spawnSync(apt, ['-y', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...step], { env, stdio: ['ignore', 'ignore', 2] });
  }
}

/** Fails rather than lets a browser test be skipped. */
export function chromiumPath(): string {
  const named = process.env.MAZEWRIGHT_BROWSER;
  if (!named && findChromium() === undefined) installWithApt();
  const path = findChromium();
  if (path !== undefined) return path;
  throw new Error(
    named
      ? `MAZEWRIGHT_BROWSER names "${named}", which is not a program.`
      : 'The browser tests need Chromium, Chrome or Edge. Install one (on Debian: sudo apt-get install chromium), ' +
          'or set MAZEWRIGHT_BROWSER to its path.',
  );
}

/** Headless, and drawing in software so that pixels do not depend on the machine's graphics card. */
export function launchChromium({ webgl = true }: { webgl?: boolean } = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: chromiumPath(),
    chromiumSandbox: sandboxFlags().length === 0,
    slowMo: inputDelay,
    args: ['--disable-quic', ...(webgl ? SOFTWARE_WEBGL : NO_WEBGL)],
  });
}
