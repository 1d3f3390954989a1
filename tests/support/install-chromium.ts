import { spawnSync } from 'node:child_process';
import { findChromium } from '../../src-main/hosts/browser/find-chromium';
import { findProgram } from '../../src-main/hosts/launch/programs.mjs';

function installWithApt(): void {
  const apt = findProgram('apt-get');
  if (apt === undefined || process.getuid?.() !== 0) return;
  process.stderr.write('No Chromium, Chrome or Edge was found. Installing the chromium package.\n');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const step of [['update'], ['install', '--no-install-recommends', 'chromium']]) {
    spawnSync(apt, ['-y', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...step], { env, stdio: ['ignore', 'ignore', 2] });
  }
}

/** Vitest calls this once, before any test file: one that looked by itself could find another's half-done install. */
export function setup(): void {
  if (!process.env.MAZEWRIGHT_BROWSER && findChromium() === undefined) installWithApt();
}
