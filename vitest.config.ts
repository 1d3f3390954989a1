import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { emoji } from './scripts/lib/emoji.mjs';
import { bindImports } from './tests/support/bind-imports.ts';

/** These run the built product or start other programs, most of them a browser. */
const BUILT = [
  'tests/e2e/**/*.test.ts',
  'tests/main/cli/!(progress).test.ts',
  'tests/main/hosts/{browser-host,cancelling,desktop,electron-download,electron-host}.test.ts',
  'tests/main/hosts/{installed,launcher,packaged,play,shared-data}.test.ts',
  'tests/main/library/package.test.ts',
  'tests/main/store/kill.test.ts',
];
/** These need no build, but work on so many or such large mazes that the quick loop leaves them out. */
const LARGE = ['tests/**/*.large.test.ts'];
/** These need Electron's binary, so only `npm run test:electron` runs them. */
const REAL_ELECTRON = ['tests/**/*.electron.ts'];

/** Without an earlier run vitest goes by size, and these small, slow files would end the run on one core. */
const SLOW = /\/(installed|packaged|stress|levels|cost|png-memory|\w+\.large)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const common = {
  // No test measures time. The limits only end a test that hangs, so they leave room for a slow, busy machine.
  testTimeout: 120_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 30_000, interval: 50 } },
  // The console follows the locale, and the tests expect English on any machine.
  env: { LC_ALL: 'C.UTF-8' },
  // A process for each file would spend longer on loading the source than on testing it.
  isolate: false,
  setupFiles: 'tests/support/tidy-up.ts',
};

const first = { maxWorkers: 2, sequence: { groupOrder: 1 } };

export default defineConfig(({ mode }) => {
  const projects =
    mode === 'electron'
      ? [{ name: 'electron', include: REAL_ELECTRON, maxWorkers: 2 }]
      : [
          { name: 'unit', include: ['tests/**/*.test.ts'], exclude: [...BUILT, ...LARGE], ...first },
          { name: 'large', include: LARGE, ...first },
          {
            name: 'built',
            include: BUILT,
            globalSetup: 'tests/support/install-chromium.ts',
            // These spend much of their time waiting, so three files at once suit even two cores.
            maxWorkers: 3,
            sequence: { groupOrder: 2 },
          },
        ];
  const oxc = { jsx: { runtime: 'automatic', importSource: 'preact' } } as const;
  return {
    test: {
      sequence: { sequencer: SlowFirst },
      projects: projects.map((project) => ({ oxc, plugins: [emoji, bindImports], test: { ...common, ...project } })),
    },
  };
});
