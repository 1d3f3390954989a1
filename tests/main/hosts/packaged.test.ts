import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { extractAll } from '@electron/asar';
import Database from 'better-sqlite3';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { WorkerPool } from '#main/jobs/worker-pool';
import { recipeOf } from '#tests/support/grids';
import { ROOT, Scratch } from '#tests/support/scratch';
import { desktopRig } from './desktop-rig';
import { expectShown, playSmallMaze } from './short-game';

/** How the fuses lie in Electron's binary: a marker, a version and their number, then a digit for each. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';

const { start } = desktopRig();

/** Builds the Linux app around a placeholder for Electron, so nothing is downloaded. Returns the app's folder. */
async function pack(scratch: Scratch): Promise<string> {
  scratch.write('placeholder/electron', `${FUSE_WIRE}10110001`, 0o755);
  const folders = [
    `-c.electronDist=${scratch.path('placeholder')}`,
    `-c.directories.output=${scratch.path('release')}`,
  ];
  const args = [join(ROOT, 'node_modules/electron-builder/cli.js'), '--linux', 'dir', '--publish', 'never', ...folders];
  await promisify(execFile)(process.execPath, args, { cwd: ROOT, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } });
  const unpacked = readdirSync(scratch.path('release')).find((name) => name.endsWith('-unpacked'));
  return scratch.path(`release/${unpacked}`);
}

test('the packaged files are all that is needed and no more, and a game is played from them', async () => {
  const build = new Scratch();
  const app = await pack(build);
  expect(readFileSync(join(app, 'mazewright'), 'utf8')).toBe(`${FUSE_WIRE}00001100`);
  expect(readFileSync(join(app, 'resources/LICENSE.txt'), 'utf8')).toContain('The Mazewright authors');
  const notices = readFileSync(join(app, 'resources/THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const name of [
    'pixi.js',
    'pdfkit',
    '@resvg/resvg-wasm',
    '@hyzyla/pdfium',
    'better-sqlite3',
    '@fontsource-variable/inter',
    '@expo-google-fonts/inter',
  ]) {
    expect(notices).toContain(`\n${name} `);
  }
  expect(notices).toMatch(/SIL Open Font License/i);
  expect(notices).toContain('The PDFium Authors');

  const packaged = build.path('app');
  extractAll(join(app, 'resources/app.asar'), packaged);
  const within = (folder: string): string[] => readdirSync(join(packaged, folder)).sort();
  expect(within('.')).toEqual(['node_modules', 'out', 'package.json']);
  expect(within('out')).toEqual([
    'codec-kit.cjs',
    'electron',
    'page-kit.cjs',
    'pdf-thread.cjs',
    'raster-kit.cjs',
    'renderer',
    'svg-thread.cjs',
    'worker.cjs',
  ]);
  const thread = new WorkerPool(join(packaged, 'out/worker.cjs'));
  const order = { maze: makeMaze(recipeOf('floors', 4, 4)).data, format: 'png', options: { solution: true } };
  expect(decode((await thread.run('export', order)).bytes).channels).toBe(4);
  const sent = await thread.run('export', { ...order, format: 'html', options: {} });
  expect(Buffer.from(sent.bytes).toString()).toContain("script-src 'sha256-");
  for (const format of ['pdf', 'svg']) {
    const { data: maze } = makeMaze({ generator: 'backtracker', seed: '1', width: 4, height: 4 });
    const { bytes } = await thread.run('export', { maze, format, options: {} });
    expect(await thread.run('decode', { bytes, name: format, options: {} })).toMatchObject({
      provenance: { format: 'picture' },
    });
  }
  thread.close();
  expect(within('node_modules')).toEqual(['better-sqlite3']);
  expect(within('node_modules/better-sqlite3')).toEqual(['LICENSE', 'lib', 'package.json', 'prebuilds']);
  const binaries = readdirSync(join(app, 'resources/app.asar.unpacked/node_modules/better-sqlite3/prebuilds'));
  expect(binaries).toEqual([`${process.platform}-${process.arch}.node`]);

  const { scratch, electron, page, window, choose } = await start({ packaged });
  expect(window.options.webPreferences).toMatchObject({ devTools: false, preload: expect.stringContaining(packaged) });
  expect(window.options.icon).toContain(packaged);
  await playSmallMaze(page);
  // A win is ranked only after a worker has replayed it.
  const database = new Database(scratch.path('data/mazewright.db'), { readonly: true });
  await expect.poll(() => database.prepare('SELECT count(*) FROM scores').pluck().get()).toBe(1);
  database.close();
  await choose('Level 2: 30 × 30');
  await expectShown(page, 'size', /30 × 30/);
  await choose('Quit');
  await expect.poll(() => electron.exitStatus).toBe(0);
});

// The test above has electron-builder check these settings against its schema. No installer can be built offline.
test('the installers need no administrator and no FUSE 2, and serve Intel Macs too', () => {
  const settings = readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8');
  for (const line of [/^ {2}perMachine: false$/m, /^toolsets:\n {2}appimage: [1-9]/m, /target: dmg, arch: .*x64/]) {
    expect(settings).toMatch(line);
  }
});
