import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FaultLog, MAX_LOG_BYTES } from '../../src-main/api/fault-log';
import { RecentFiles } from '../../src-main/api/recent-files';
import { CrashCount } from '../../src-main/electron/crash-count';
import { Scratch } from './scratch';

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
