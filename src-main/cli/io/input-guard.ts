import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { nameReadUnder, recordFileRead } from '#main/files/files-read';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import { STANDARD_STREAM } from './standard-streams';

const STDIN = 0;
const STDOUT = 1;

/** Records standard input as a file that was read, because the shell may have redirected it from a file. */
export function recordStandardInput(): void {
  const stats = statsOf(STDIN);
  if (stats) recordFileRead(stats, t('terminal.stdin'));
}

/** If `target` is the same file as one of the inputs, returns that input's name. */
export function inputAt(target: string): string | undefined {
  const stats = statsOf(target === STANDARD_STREAM ? STDOUT : target);
  return stats && nameReadUnder(stats);
}

/** Throws if `target` is a file that this run has read. */
export function protectInputs(target: string): void {
  const input = inputAt(target);
  if (input === undefined) return;
  const output = target === STANDARD_STREAM ? t('terminal.stdout') : target;
  throw new UserError('usage.outputIsInput', { output, input });
}

/** Ignores errors: a file that cannot be examined was not read, and writing to it reports its own error. */
function statsOf(file: string | number): BigIntStats | undefined {
  return attempt(() =>
    typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true }),
  );
}
