import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { t } from '../../../src-shared/text/translate';
import { isStandardInput, STANDARD_STREAM, tell } from './standard-streams';

/** Runs `save`, and says so if that put `target` in the place of the file that `input` was read from. */
export async function tellIfReplaced(input: string, target: string, save: () => Promise<void>): Promise<void> {
  const isPiped = isStandardInput(input);
  const source = identityOf(isPiped ? 0 : input);
  const isSameFile = source !== undefined && target !== STANDARD_STREAM && source === identityOf(target);
  await save();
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
