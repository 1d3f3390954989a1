import { parentPort, workerData } from 'node:worker_threads';
import { setLanguage } from '#shared/text/tables';
import { UserError } from '#shared/text/user-error';
import { guardZlib } from './guard-zlib';
import { lastPicture } from './import-tasks';
import type { WorkerMessage, WorkerRequest } from './messages';
import { StopLock } from './stop-lock';
import { TASKS } from './tasks';

const PROGRESS_INTERVAL_MS = 50;

function report(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

guardZlib(new StopLock(workerData as SharedArrayBuffer));

parentPort?.on('message', async ({ task, input, language }: WorkerRequest) => {
  setLanguage(language);
  let lastProgress = performance.now();
  const progress = (fraction: number): void => {
    if (performance.now() - lastProgress < PROGRESS_INTERVAL_MS) return;
    lastProgress = performance.now();
    report({ progress: fraction });
  };
  try {
    // The pool's `run` has already matched the input to the task.
    const perform = TASKS[task] as (input: unknown, onProgress: typeof progress) => unknown;
    const value = await perform(input, progress);
    report({ result: { ok: true, value }, keepsPicture: lastPicture.isKept });
  } catch (error) {
    report({ result: { ok: false, fault: UserError.wrap(error).toFault() }, keepsPicture: lastPicture.isKept });
  }
});
