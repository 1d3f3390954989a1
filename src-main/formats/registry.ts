import type { Maze } from '../../src-shared/maze/maze';
import { UserError } from '../../src-shared/text/user-error';
import { Registry } from '../../src-shared/util/registry';
import type { MazeReader, MazeWriter, ReadOptions, Source } from './format';
import { skipSpace } from './json/scanner';
import { MazeFileReader } from './maze-file/reader';
import { MazeFileWriter } from './maze-file/writer';
import { BoxDrawingWriter } from './text/box-drawing-writer';
import { toUtf8 } from './unicode';

export const WRITERS: Registry<MazeWriter> = new Registry<MazeWriter>(
  [new BoxDrawingWriter(), new MazeFileWriter()],
  (values) => new UserError('file.unknownFormat', values),
);

/** The first that recognises a file reads it. */
const READERS: readonly MazeReader[] = [new MazeFileReader()];

/** Tells the format by the content. Throws a `UserError` that names the cause if there is no maze in it. */
export function readMaze(bytes: Uint8Array, options: ReadOptions): Maze {
  const source: Source = { bytes, utf8: toUtf8(bytes) };
  if (skipSpace(source.utf8, 0) === source.utf8.length) throw new UserError('file.empty', { name: options.name });
  const reader = READERS.find((candidate) => candidate.recognises(source));
  if (!reader) throw new UserError('file.foreign', { name: options.name });
  return reader.read(source, options);
}
