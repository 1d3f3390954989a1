import { defineConfig } from 'vitest/config';

/** These run the built product, most of them in a browser. */
const BUILT = ['tests/main/cli/**/*.test.ts', 'tests/main/hosts/**/*.test.ts', 'tests/e2e/**/*.test.ts'];
/** These need Electron's binary, so only `npm run test:electron` runs them. */
const REAL_ELECTRON = ['tests/**/*.electron.ts'];

// No test measures time. The limits only end a test that hangs, so they leave room for a slow, busy machine.
const limits = { testTimeout: 120_000, hookTimeout: 300_000, expect: { poll: { timeout: 30_000, interval: 50 } } };
// Browser tests spend much of their time waiting, so two files at once suit even two cores. More would starve them.
const maxWorkers = 2;
// The console follows the locale, and the tests expect English on any machine.
const env = { LC_ALL: 'C.UTF-8' };

export default defineConfig(({ mode }) => {
  const projects =
    mode === 'electron'
      ? [{ name: 'electron', include: REAL_ELECTRON }]
      : [
          { name: 'unit', include: ['tests/**/*.test.ts'], exclude: BUILT },
          { name: 'built', include: BUILT, globalSetup: 'tests/support/install-chromium.ts' },
        ];
  const oxc = { jsx: { runtime: 'automatic', importSource: 'preact' } } as const;
  return { test: { projects: projects.map((project) => ({ oxc, test: { ...limits, env, maxWorkers, ...project } })) } };
});
