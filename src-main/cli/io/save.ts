import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { t } from '../../../src-shared/text/translate';
import { discardUnfinishedWrites, writeAtomically } from '../../files/atomic-write';
import { isStandardInput, tell } from './standard-streams';

/* Loaded only when there is a file to write, since Node's modules for that are slow to load. */

export { existsSync as exists } from 'node:fs';
export { findDestination } from '../../files/destination';

const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Says so if that put `target` in the place of the file that `input` was read from. */
export async function save(target: string, chunks: Iterable<Uint8Array>, input?: string): Promise<void> {
  if (input === undefined) return saveTidily(target, chunks);
  const isPiped = isStandardInput(input);
  const source = identityOf(isPiped ? 0 : input);
  const isSameFile = source !== undefined && source === identityOf(target);
  await saveTidily(target, chunks);
  // Another hard link to the file keeps the old content.
  if (isSameFile && identityOf(isPiped ? target : input) !== source) {
    tell(t('terminal.replacedInput', { name: isPiped ? target : input }));
  }
}

/** The same for all names of one regular file. */
function identityOf(file: string | number): string | undefined {
  let stats: BigIntStats;
  try {
    stats = typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Listens for signals only while it saves: a listener would keep Ctrl+C from ending a long computation. */
async function saveTidily(target: string, chunks: Iterable<Uint8Array>): Promise<void> {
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
