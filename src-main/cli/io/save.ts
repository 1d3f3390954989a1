import { discardUnfinishedWrites, writeAtomically } from '#main/files/atomic-write';

/* This module is imported only when a file must be written, because the Node modules it needs are slow to load. */

export { existsSync as exists } from 'node:fs';
export { findDestination } from '#main/files/destination';

const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Listens for signals only while it saves: a listener would keep Ctrl+C from ending a long computation. */
export async function save(target: string, chunks: Iterable<Uint8Array>): Promise<void> {
  const end = (signal: NodeJS.Signals): void => {
    discardUnfinishedWrites();
    process.kill(process.pid, signal);
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, end);
  try {
    await writeAtomically(target, chunks);
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, end);
  }
}
