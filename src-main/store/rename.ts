import { renameSync } from 'node:fs';
import { systemCode } from '../files/system-error';

/** How Windows refuses a rename while a virus scanner or an indexer has the file open. */
const HELD = /^(EPERM|EACCES|EBUSY)$/;
const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 1280;

/** Renames a file, on Windows with retries. It blocks meanwhile, since the database opens and closes synchronously. */
export function renameWithRetries(from: string, to: string, rename = renameSync, platform = process.platform): void {
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (platform !== 'win32' || pause > LONGEST_PAUSE_MS || !HELD.test(systemCode(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}
