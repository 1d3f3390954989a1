import { statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readStreamLimited } from '#main/files/read-file';
import { MAX_GAME_FILE_BYTES } from '#shared/maze/limits';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import { writableFolder } from './folders';

async function saveStdinToFile(dataDir: string): Promise<string> {
  const folder = writableFolder(dataDir);
  if (folder === undefined) throw new UserError('store.noRoomForInput');
  // Without the extension, so that Save asks where to put it.
  const path = join(folder, 'stdin');
  writeFileSync(path, await readStreamLimited(process.stdin, t('terminal.stdin'), MAX_GAME_FILE_BYTES));
  return path;
}

/** The absolute path of the FILE of `play`. The hosts open paths, so `-` becomes a file in the data folder. */
export async function locateGameFile(file: string, dataDir: string): Promise<string> {
  if (file === '-') return saveStdinToFile(dataDir);
  if (!attempt(() => statSync(file).isFile())) throw new UserError('file.read.missing', { name: file });
  return resolve(file);
}
