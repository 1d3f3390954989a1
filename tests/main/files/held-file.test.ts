import { readdirSync, readFileSync } from 'node:fs';
import files from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeAtomically } from '#main/files/atomic-write';
import { Scratch } from '#tests/support/scratch';

test.each([
  ['win32', 'EPERM', 3, 'new'],
  ['win32', 'EBUSY', 1, 'new'],
  ['win32', 'EPERM', 50, 'old'],
  ['win32', 'ENOSPC', 1, 'old'],
  ['linux', 'EPERM', 1, 'old'],
] as const)('on %s, a rename that meets %s %d times leaves the %s file', async (platform, code, times, left) => {
  const scratch = new Scratch();
  const file = scratch.write('held.maze', 'old');
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(timers, 'setTimeout').mockResolvedValue(undefined);
  const rename = vi.spyOn(files, 'rename');
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  });
  for (let at = 0; at < times; at++) rename.mockRejectedValueOnce(Object.assign(new Error(code), { code }));

  const [{ status }] = await Promise.allSettled([writeAtomically(file, [Buffer.from('new')])]);
  expect(status).toBe(left === 'new' ? 'fulfilled' : 'rejected');
  expect([readFileSync(file, 'utf8'), readdirSync(scratch.folder)]).toEqual([left, ['held.maze']]);
});
