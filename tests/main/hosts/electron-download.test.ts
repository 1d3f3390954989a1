import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { ElectronDownload } from '#main/hosts/launch/electron-download';
import { Scratch } from '#tests/support/scratch';
import { ElectronPackage } from '../../../src-main/hosts/launch/electron-package.mjs';

const HOUR_MS = 3_600_000;

/** A download whose installer is the given script. It runs with `fs` at hand, in the package's folder. */
function downloadBy(scratch: Scratch, installer: string, say: (line: string) => void = () => {}): ElectronDownload {
  scratch.write('package.json', '{"version": "1.2.3"}');
  scratch.write('install.js', `const fs = require('node:fs'); process.chdir(__dirname); ${installer}`);
  return new ElectronDownload(new ElectronPackage(scratch.folder), scratch.path('runtime'), say);
}

test('a failure is tried again at the next start, then after an hour, then daily, and always named', async () => {
  const scratch = new Scratch();
  scratch.write('runtime/electron-1.2.3-failed.txt', 'as version 0.1.0 leaves it');
  const download = downloadBy(scratch, 'fs.appendFileSync("tries", "x"); throw new Error("refused");');
  const tries: number[] = [];
  for (const hour of [10, 10, 10.9, 11, 34, 35, 1]) {
    expect(await download.run(hour * HOUR_MS)).toMatchObject({ cause: 'refused' });
    tries.push(readFileSync(scratch.path('tries')).length);
  }
  expect(tries).toEqual([1, 2, 2, 3, 3, 4, 5]);
});

test('progress is told while it runs, and success clears an earlier failure', async () => {
  const scratch = new Scratch();
  await downloadBy(scratch, 'process.exit(1);').run();
  const installer = `
    fs.writeFileSync(require('node:os').tmpdir() + '/part.zip', '');
    fs.truncateSync(require('node:os').tmpdir() + '/part.zip', 12e6);
    setInterval(() => { if (fs.existsSync('dist/electron')) process.exit(); }, 20);`;
  const lines: string[] = [];
  const say = (line: string): void => {
    if (lines.push(line) === 2) scratch.write('dist/electron', '');
  };
  expect(await downloadBy(scratch, installer, say).run()).toEqual({ binary: scratch.path('dist/electron') });
  expect([lines, readdirSync(scratch.path('runtime'))]).toEqual([['Downloading Electron.', '12 MB so far.'], []]);
});

test('the cause of a network failure is more than "fetch failed"', async () => {
  const server = createServer((socket) => socket.once('data', () => socket.end())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const installer = `fetch('${address}').catch((error) => { console.error(error.stack); process.exit(1); });`;
  expect(await downloadBy(new Scratch(), installer).run()).toEqual({ cause: 'other side closed' });
});
