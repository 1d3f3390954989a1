import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FaultLog, MAX_LOG_BYTES } from '#main/api/fault-log';
import { RecentFiles } from '#main/api/recent-files';
import { CrashCount } from '#main/hosts/electron/crash-count';
import { centred, placeWithin } from '#main/hosts/electron/window-place';
import { WindowStateFile } from '#main/hosts/electron/window-state-file';
import { Scratch } from '#tests/support/scratch';

test('the log keeps the newest faults in two bounded files', () => {
  const scratch = new Scratch();
  const log = new FaultLog(scratch.folder);
  for (let at = 0; at < 200; at++) log.write('page', `fault ${at} ${'ї'.repeat(9000)}`);
  const sizes = readdirSync(scratch.folder).map((name) => statSync(scratch.path(name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_LOG_BYTES);
  expect(readFileSync(scratch.path('faults.log'), 'utf8')).toContain('page: fault 199 ');
});

test('a folder that cannot be written fails neither the log nor the recent files', async () => {
  const folder = new Scratch().write('data', 'a file where the folder should be');
  expect(() => new FaultLog(folder).write('main', new Error('broken'))).not.toThrow();
  await expect(new RecentFiles(folder).add(folder)).resolves.toBeUndefined();
});

test('the ten newest files outlast a restart, each once, even after a damaged list', async () => {
  const scratch = new Scratch();
  scratch.write('recent.json', '[7, ');
  const recent = new RecentFiles(scratch.folder);
  await Promise.all([...'abcdefghijkle'].map((name) => recent.add(scratch.path(name))));
  const files = await new RecentFiles(scratch.folder).list();
  expect(files.map(({ name }) => name).join('')).toBe('elkjihgfdc');
  expect(await recent.pathOf(files[1].id)).toBe(scratch.path('l'));
});

test('only crashes in quick succession end the retries', () => {
  const crashes = new CrashCount();
  expect([0, 1, 10, 11, 12].map((minute) => crashes.mayRetry(minute * 60_000))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

const LAPTOP = { x: 0, y: 0, width: 1366, height: 728 };
const NETBOOK = { x: 60, y: 25, width: 964, height: 575 };
const PAGE = { width: 1280, height: 800 };

test.each([
  ['a first window on a laptop', centred(PAGE, LAPTOP), LAPTOP, [35, 0, 1296, 728, 816, 672]],
  ['a first window on a netbook', centred(PAGE, NETBOOK), NETBOOK, [60, 25, 964, 575, 816, 575]],
  ['one whose screen has gone', { x: -1500, y: 900, width: 900, height: 700 }, LAPTOP, [0, 28, 900, 700, 816, 672]],
  ['one that is too small', { x: 10, y: 20, width: 0, height: -5 }, LAPTOP, [10, 20, 816, 672, 816, 672]],
])('%s lies within the work area', (_name, wanted, area, [x, y, width, height, minWidth, minHeight]) => {
  expect(placeWithin(wanted, area)).toEqual({ x, y, width, height, minWidth, minHeight });
});

test.each(['{"bounds": {"x": 1', 'null', '{"bounds": {"x": 1e99}, "maximised": "yes", "zoom": 0}'])(
  'the window’s file %s is as good as none',
  (text) => {
    const scratch = new Scratch();
    scratch.write('window.json', text);
    expect(new WindowStateFile(scratch.folder).state).toEqual({ maximised: false, zoom: 1 });
  },
);
