import { defineConfig } from 'vitest/config';

/** These run the built product, most of them in a browser. */
const BUILT = ['tests/cli/**/*.test.ts', 'tests/hosts/**/*.test.ts', 'tests/e2e/**/*.test.ts'];

// No test measures time. The limits only end a test that hangs, so they leave room for a slow, busy machine.
const limits = { testTimeout: 180_000, hookTimeout: 300_000 };

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    projects: [
      {
        extends: true,
        test: { ...limits, name: 'unit', include: ['tests/**/*.test.ts'], exclude: BUILT, sequence: { groupOrder: 0 } },
      },
      {
        extends: true,
        test: {
          ...limits,
          name: 'built',
          include: BUILT,
          // A browser that draws in software fills two cores by itself.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 60_000, interval: 50 } },
        },
      },
    ],
  },
});
