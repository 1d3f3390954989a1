import { expect, onTestFinished, test } from 'vitest';
import { WorkerPool } from '#main/jobs/worker-pool';
import { Scratch } from '#tests/support/scratch';

/** Answers with its input, unless the task is to hang or to crash. */
const WORKER = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ task, input }) => {
    if (task === 'crash') throw new Error('crashed');
    if (task === 'echo') parentPort.postMessage({ result: { ok: true, value: input } });
  });`;

function openPool() {
  const pool = new WorkerPool(new Scratch().write('worker.cjs', WORKER));
  onTestFinished(() => pool.close());
  return pool;
}

const outcome = (promise) => promise.catch((error) => error.code ?? error.message);

test('answers more tasks than it has threads, even after a crash', async () => {
  const pool = openPool();
  expect(await outcome(pool.run('crash', 0))).toBe('crashed');
  const inputs = [1, 2, 3, 4, 5, 6, 7];
  expect(await Promise.all(inputs.map((input) => pool.run('echo', input)))).toEqual(inputs);
});

test('cancels a task that is still waiting its turn, and the rest when it closes', async () => {
  const pool = openPool();
  const stuck = Array.from({ length: 6 }, () => outcome(pool.run('hang', 0)));
  const controller = new AbortController();
  const waiting = outcome(pool.run('echo', 1, { signal: controller.signal }));
  controller.abort();
  expect(await Promise.race([waiting, new Promise((resolve) => setImmediate(resolve, 'still waiting'))])).toBe(
    'cancelled',
  );
  pool.close();
  expect(await Promise.all(stuck)).toEqual(Array(6).fill('cancelled'));
});
