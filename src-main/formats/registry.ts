import type { Maze } from '../../src-shared/maze/maze';
import { UserError } from '../../src-shared/text/user-error';
import { Registry } from '../../src-shared/util/registry';
import type { Imported, MazeReader, ReadOptions, Source } from './format';
import { skipSpace } from './json/scanner';
import { MazeFileReader } from './maze-file/reader';
import { toUtf8 } from './unicode';

export { WRITERS } from './writers';

export const READERS: Registry<MazeReader> = new Registry<MazeReader>(
  [new MazeFileReader()],
  (values) => new UserError('file.unknownFormat', values),
);

export function importMaze(bytes: Uint8Array, options: ReadOptions): Imported {
  const source: Source = { bytes, utf8: toUtf8(bytes) };
  if (skipSpace(source.utf8, 0) === source.utf8.length) throw new UserError('file.empty', { name: options.name });
  const reader = READERS.entries.find((candidate) => candidate.recognises(source));
  if (!reader) throw new UserError('file.foreign', { name: options.name });
  const provenance = { format: reader.id, remarks: [], canInvert: false, canThin: false, thinned: false };
  return { maze: reader.read(source, options), provenance };
}

export function readMaze(bytes: Uint8Array, options: ReadOptions): Maze {
  return importMaze(bytes, options).maze;
}
