import { spawnSync } from 'node:child_process';
import { findChromium } from '#main/hosts/browser/find-chromium';
import { findProgram } from '../../src-main/hosts/launch/programs.mjs';

/** Chromium without its own windows and bars, which would cost more than the game. Debian's program and package. */
const SHELL = 'chromium-headless-shell';

export function findTestBrowser(): string | undefined {
  return (process.env.MAZEWRIGHT_BROWSER ? undefined : findProgram(SHELL)) ?? findChromium();
}

/** Installs the first of the packages that gives `find` a browser, if it has none and the machine allows that. */
export function installIfMissing(find: () => string | undefined, packages: readonly string[]): void {
  const apt = findProgram('apt-get');
  if (process.env.MAZEWRIGHT_BROWSER || apt === undefined || process.getuid?.() !== 0) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const name of packages) {
    if (find() !== undefined) return;
    process.stderr.write(`No Chromium, Chrome or Edge was found. Installing the ${name} package.\n`);
    for (const step of [['update'], ['install', '--no-install-recommends', name]]) {
      spawnSync(apt, ['-y', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...step], { env, stdio: ['ignore', 'ignore', 2] });
    }
  }
}

/** Vitest calls this once, before any test file: one that looked by itself could find another's half-done install. */
export function setup(): void {
  installIfMissing(findTestBrowser, [SHELL, 'chromium']);
}
