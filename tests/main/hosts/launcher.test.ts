import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { POSIX, ROOT, Scratch } from '#tests/support/scratch';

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
    scratch.write('package-lock.json', '{"packages": {}}');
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
