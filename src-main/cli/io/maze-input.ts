import { MAX_CONSOLE_SIDE } from '../../../src-shared/maze/limits';
import type { Maze } from '../../../src-shared/maze/maze';
import { t } from '../../../src-shared/text/translate';
import { readLimited, readStreamLimited } from '../../files/read-file';
import { readMaze } from '../../formats/registry';
import { STANDARD_STREAM } from './standard-streams';

/** Room for the largest maze with many monsters, or saved as UTF-16. */
const MAX_FILE_BYTES = 256 * 2 ** 20;

export async function loadMaze(path: string): Promise<Maze> {
  // Standard input may be a socket, which cannot be opened by its name.
  const piped = path === STANDARD_STREAM || path === '/dev/stdin';
  const name = piped ? t('terminal.stdin') : path;
  const bytes = await (piped
    ? readStreamLimited(process.stdin, name, MAX_FILE_BYTES)
    : readLimited(path, MAX_FILE_BYTES));
  return readMaze(bytes, { name, maxSide: MAX_CONSOLE_SIDE });
}
