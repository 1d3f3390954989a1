import { renameSync } from 'node:fs';
import { isLockedError, RETRY_PAUSES_MS } from '../files/atomic-write';

/** Renames a file, on Windows with retries. It blocks meanwhile, since the database opens and closes synchronously. */
export function renameWithRetries(from: string, to: string, rename = renameSync, platform = process.platform): void {
  for (const pause of platform === 'win32' ? RETRY_PAUSES_MS : []) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (!isLockedError(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  rename(from, to);
}
