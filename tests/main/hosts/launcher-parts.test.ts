import { rmSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Scratch } from '#tests/support/scratch';
import { buildStamp } from '../../../scripts/lib/build-stamp.mjs';
import { isInstalled } from '../../../scripts/lib/install-state.mjs';
import { tallyTests } from '../../../scripts/lib/tally.mjs';
import { runChild } from '../../../src-main/hosts/launch/child.mjs';
import { isNewEnough } from '../../../src-main/hosts/launch/node-runtime.mjs';

const lock = (packages: object): string => JSON.stringify({ packages });

test.each([
  ['v20.20.2', false],
  ['v22.12.0', false],
  ['v22.13.1', false],
  ['v22.14.0', true],
  ['23.5.0', false],
  ['23.6.0', true],
  ['v24.0.0', true],
  ['v100.0.0', true],
  ['', false],
])('Node "%s" is new enough: %s', (version, enough) => {
  expect(isNewEnough(version)).toBe(enough);
});

test('an install is stale until every locked package is there in its version', () => {
  const scratch = new Scratch();
  const a = { 'node_modules/a': { version: '2.0.0' } };
  scratch.write('package-lock.json', lock({ '': {}, ...a, 'node_modules/b': { version: '1.0.0', optional: true } }));
  scratch.write('node_modules/a/package.json', '{}');
  expect(isInstalled(scratch.folder), 'broken off').toBe(false);
  scratch.write('node_modules/.package-lock.json', lock({ 'node_modules/a': { version: '1.0.0' } }));
  expect(isInstalled(scratch.folder), 'outdated').toBe(false);
  scratch.write('node_modules/.package-lock.json', lock(a));
  expect(isInstalled(scratch.folder), 'complete').toBe(true);
  rmSync(scratch.path('node_modules/a'), { recursive: true });
  expect(isInstalled(scratch.folder), 'deleted').toBe(false);
});

test.each<[string, boolean, (scratch: Scratch) => unknown]>([
  ['a source is only touched', true, (scratch) => utimesSync(scratch.path('src-main/a.ts'), 1, 1)],
  ['a test is added', true, (scratch) => scratch.write('tests/a.test.ts', '')],
  ['a source is edited', false, (scratch) => scratch.write('src-main/a.ts', 'two')],
  ['a source is added', false, (scratch) => scratch.write('src-shared/deep/b.ts', '')],
  ['a source is deleted', false, (scratch) => rmSync(scratch.path('src-main/a.ts'))],
  ['a dependency changes', false, (scratch) => scratch.write('package-lock.json', '{}')],
  ['an output is deleted', false, (scratch) => rmSync(scratch.path('out/a.cjs'))],
])('when %s, the build is fresh: %s', (_name, fresh, change) => {
  const scratch = new Scratch();
  scratch.write('src-main/a.ts', 'one');
  scratch.write('out/a.cjs', '');
  buildStamp(scratch.folder).write();
  change(scratch);
  expect(buildStamp(scratch.folder).isFresh()).toBe(fresh);
});

test('the count of a CI run hides no failure', () => {
  const file = (status: string, ...tests: string[]) => ({
    status,
    assertionResults: tests.map((status) => ({ status })),
  });
  const good = file('passed', 'passed', 'passed');
  expect(tallyTests({ testResults: [good] }, 0)).toEqual({ passed: 2, failed: 0 });
  expect(tallyTests({ testResults: [file('failed', 'failed', 'failed', 'passed')] }, 1)).toEqual({
    passed: 1,
    failed: 2,
  });
  expect(tallyTests({ testResults: [good, file('failed')] }, 1)).toEqual({ passed: 2, failed: 1 });
  expect(tallyTests({ testResults: [good, file('passed', 'skipped')] }, 0)).toEqual({ passed: 2, failed: 1 });
  expect(tallyTests({ testResults: [good] }, 1)).toEqual({ passed: 2, failed: 1 });
  expect(tallyTests(undefined, 0)).toEqual({ passed: 0, failed: 1 });
});

test('a signal is listened for before the child is started, and no longer if that fails', async () => {
  const before = process.listenerCount('SIGINT');
  let atTheStart = 0;
  // Reading the environment is the last thing before the start.
  const env = {
    get PATH(): string {
      atTheStart = process.listenerCount('SIGINT');
      throw new Error('no start');
    },
  };
  await expect(runChild('none', [], { env })).rejects.toThrow('no start');
  expect([atTheStart, process.listenerCount('SIGINT')]).toEqual([before + 1, before]);
});
