import { statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MAX_GAME_FILE_BYTES } from '../../src-shared/maze/limits';
import { UserError } from '../../src-shared/text/user-error';
import { writableFolder } from './folders';

async function keepStdin(dataDir: string): Promise<string> {
  const folder = writableFolder(dataDir);
  if (folder === undefined) throw new UserError('store.noRoomForInput');
  const path = join(folder, 'stdin.maze');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_GAME_FILE_BYTES) throw new UserError('host.tooLarge');
    chunks.push(chunk);
  }
  writeFileSync(path, Buffer.concat(chunks));
  return path;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The absolute path of the FILE of `play`. The hosts open paths, so `-` becomes a file in the data folder. */
export async function locateGameFile(file: string, dataDir: string): Promise<string> {
  if (file === '-') return keepStdin(dataDir);
  if (!isFile(file)) throw new UserError('host.noFile', { path: file });
  return resolve(file);
}
