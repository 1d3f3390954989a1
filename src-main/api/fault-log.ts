import { appendFileSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAX_FAULT_LENGTH } from '#shared/ipc/contract';
import { renameWithRetries } from '../store/rename';

export const MAX_LOG_BYTES = 256 * 1024;

/** A log file for bug reports. When it is full it replaces the previous log, so there are at most two. */
export class FaultLog {
  readonly path: string | undefined;

  /** Without a folder nothing is written. */
  constructor(folder: string | undefined) {
    this.path = folder && join(folder, 'faults.log');
  }

  /** Synchronous, since the process may be about to end. Never throws. */
  write(source: 'main' | 'page', fault: unknown): void {
    const { path } = this;
    if (path === undefined) return;
    const text = fault instanceof Error ? (fault.stack ?? fault.message) : String(fault);
    // Indented, so that only the first line of an entry begins with a time.
    const lines = text.slice(0, MAX_FAULT_LENGTH).replace(/\p{Cc}+/gu, '\n  ');
    const entry = Buffer.from(`${new Date().toISOString()} ${source}: ${lines}\n`);
    try {
      mkdirSync(dirname(path), { recursive: true });
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size + entry.length > MAX_LOG_BYTES) renameWithRetries(path, join(dirname(path), 'faults.old.log'));
      appendFileSync(path, entry);
    } catch {
      // There is nowhere left to report this.
    }
  }
}
