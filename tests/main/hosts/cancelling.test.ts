import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeMaze } from '#main/engine/making/make-maze';
import { StopLock } from '#main/jobs/stop-lock';
import { Thread } from '#main/jobs/thread';
import { idOf, packMaze } from '#main/store/maze-codec';
import { ROOT } from '#tests/support/scratch';

// Ending a thread inside zlib can abort the whole process.
const { data: maze } = makeMaze({ generator: 'backtracker', seed: '1', width: 5, height: 5 });
const exported = (format: string) => ({ maze, format, options: {} });

test('a thread may not be ended while it holds the lock', () => {
  const lock = new StopLock();
  expect(lock.hold(() => lock.tryToStop())).toBe(false);
  expect(() => lock.hold(() => JSON.parse(''))).toThrow(SyntaxError);
  expect(lock.tryToStop()).toBe(true);
});

test.each([
  ['our PNG writer', 'export', exported('png')],
  ['the PDF library', 'export', exported('pdf')],
  ['the store', 'unpack', { id: idOf(maze), packed: await packMaze(maze) }],
])('in the built worker, %s stays out of zlib once the end is decided', async (_who, task, input) => {
  const lock = new StopLock();
  const thread = new Thread(join(ROOT, 'out/worker.cjs'), lock);
  onTestFinished(() => thread.end());
  const reports: unknown[] = [];
  thread.on('message', (report) => reports.push(report));
  lock.tryToStop();
  thread.postMessage({ task, input, language: 'en' });
  const isWaiting = () => Atomics.notify(new Int32Array(lock.buffer), 0) === 1;
  await expect.poll(() => isWaiting() || reports.length > 0).toBe(true);
  expect(reports).toEqual([]);
});
