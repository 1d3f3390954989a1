import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LauncherChannel } from '#main/hosts/launch/launcher-channel';
import { SMALL_MAZE } from '#tests/support/samples';
import { ROOT, Scratch } from '#tests/support/scratch';
import { runChild } from '../../../src-main/hosts/launch/child.mjs';

const program = process.env.MAZEWRIGHT_PACKAGED_APP ?? '';

// Its fuses keep Playwright out, so it is judged by what it writes. It needs its sandbox, so not the root user.
test.runIf(program)('the packaged app starts, opens a maze and quits', async () => {
  const scratch = new Scratch();
  const channel = new LauncherChannel();
  const leftOver = new AbortController();
  onTestFinished(() => leftOver.abort());
  const args = [`--data-dir=${scratch.path('data')}`, scratch.write('small.maze', SMALL_MAZE)];
  const env = { ...process.env, ...channel.environment };
  const ended = runChild(resolve(ROOT, program), args, { env, signal: leftOver.signal });

  // A file is listed only after the page has asked for it through the preload, and a worker has read it.
  await expect.poll(() => readFileSync(scratch.path('data/recent.json'), 'utf8')).toContain('small.maze');
  channel.askToStop();
  expect([(await ended).status, channel.close()]).toEqual([0, true]);
  expect(['mazewright.db', 'faults.log'].map((name) => existsSync(scratch.path(`data/${name}`)))).toEqual([
    true,
    false,
  ]);
});
