import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readLimited } from '#main/files/read-file';
import { readFailure, systemCode } from '#main/files/system-error';
import { readArt } from '#main/print/book/own-picture';
import { MAX_GAME_FILE_BYTES } from '#shared/maze/limits';
import { ART_EXTENSIONS, artAmong } from '#shared/print/art-files';
import { UserError } from '#shared/text/user-error';

/** The pictures that lie in the folder itself, in the order of their names. */
export async function loadArtFolder(folder: string): Promise<Uint8Array[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw systemCode(error) === 'ENOTDIR'
      ? new UserError('book.artIsFile', { name: folder })
      : readFailure(error, folder);
  });
  const files = artAmong(entries.filter((entry) => entry.isFile() || entry.isSymbolicLink()));
  if (files.length === 0) throw new UserError('book.noArt', { name: folder, known: ART_EXTENSIONS.join(', ') });
  const art: Uint8Array[] = [];
  for (const path of files.map(({ name }) => join(folder, name)))
    art.push(await readArt(await readLimited(path, MAX_GAME_FILE_BYTES), path));
  return art;
}
