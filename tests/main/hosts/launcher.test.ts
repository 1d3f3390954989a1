import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildStamp } from '../../../scripts/lib/build-stamp.mjs';
import { isInstalled } from '../../../scripts/lib/install-state.mjs';
import { tallyTests } from '../../../scripts/lib/tally.mjs';
import { isNewEnough } from '../../../src-main/hosts/launch/node-runtime.mjs';
import { POSIX, ROOT, Scratch } from '../../support/scratch';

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

describe.runIf(POSIX)('in a fresh checkout', () => {
  const BUILD = `
    import { cpSync } from 'node:fs';
    import { buildStamp } from './lib/build-stamp.mjs';
    console.log('build chatter');
    cpSync('game.cjs', 'out/cli/mazewright.cjs');
    buildStamp('.').write();`;
  const NPM = `
    const fs = require('node:fs');
    fs.appendFileSync('npm.log', process.argv.join(' ') + '\\n');
    console.log('install chatter');
    fs.cpSync('package-lock.json', 'node_modules/.package-lock.json');`;
  const WAITING_GAME = `import('../../src-main/hosts/launch/child.mjs').then(({ whenLauncherGone }) => {
    whenLauncherGone(() => { console.log('orphaned'); process.exit(); });
    setInterval(() => {}, 1000);
    console.log('ready');
  });`;

  /** The real launcher, with stand-ins for npm, the build and the game. */
  function checkout(game: string): Scratch {
    const scratch = new Scratch();
    for (const folder of ['scripts', 'src-main/hosts/launch'])
      cpSync(join(ROOT, folder), scratch.path(folder), { recursive: true });
    scratch.write('scripts/build.mjs', BUILD);
    scratch.write('game.cjs', game);
    scratch.write('package-lock.json', lock({}));
    scratch.write('npm/npm-cli.js', NPM);
    return scratch;
  }

  function launch(scratch: Scratch, ...args: string[]) {
    const env = { PATH: scratch.path('bin'), npm_execpath: scratch.path('npm/npm-cli.js') };
    const child = spawn(process.execPath, [scratch.path('scripts/launch.mjs'), ...args], { env });
    onTestFinished(() => void child.kill());
    let stdout = '';
    child.stdout.on('data', (data) => {
      stdout += data;
    });
    const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
    return { child, ended: ended.then(([[status, signal], stderr]) => ({ status, signal, stdout, stderr })) };
  }

  test('start sets up once and on stderr, and passes on the arguments and the exit status', async () => {
    const scratch = checkout('console.log(process.argv.slice(2).join("|")); process.exitCode = 2;');
    const first = await launch(scratch, 'start', 'my file.maze', '--browser').ended;
    expect(first).toMatchObject({ status: 2, stdout: 'play|my file.maze|--browser\n' });
    expect(first.stderr).toMatch(/install chatter.*build chatter/s);
    expect(await launch(scratch, 'start').ended).toMatchObject({ stdout: 'play\n', stderr: '' });
    expect(readFileSync(scratch.path('npm.log'), 'utf8')).toMatch(/^.* ci --ignore-scripts .*\n$/);
  });

  test('a build that fails stops the start', async () => {
    const scratch = checkout('');
    scratch.write('scripts/build.mjs', 'process.exit(1);');
    const ending = await launch(scratch, 'start').ended;
    expect(ending).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/The build failed\.\n$/) });
  });

  test.each([
    ['SIGTERM', 'ready\n'],
    ['SIGINT', 'ready\n'],
    ['SIGKILL', 'ready\norphaned\n'],
  ] as const)('%s to the launcher ends the game too', async (signal, stdout) => {
    const { child, ended } = launch(checkout(WAITING_GAME), 'start');
    await once(child.stdout, 'data');
    child.kill(signal);
    // The pipes close only when the game, which shares them, has ended.
    expect(await ended).toMatchObject({ signal, stdout });
  });

  test('the run in real Electron says that it is skipped where there is no binary', async () => {
    const ending = await launch(checkout(''), 'test:electron').ended;
    expect(ending).toMatchObject({ status: 0, stdout: expect.stringMatching(/^skipped/) });
  });
});
