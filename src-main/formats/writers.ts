import { UserError } from '../../src-shared/text/user-error';
import { Registry } from '../../src-shared/util/registry';
import { MazeFileWriter } from './maze-file/writer';
import { BoxDrawingWriter } from './text/box-drawing-writer';
import type { MazeWriter } from './writer';

export const WRITERS: Registry<MazeWriter> = new Registry<MazeWriter>(
  [new BoxDrawingWriter(), new MazeFileWriter()],
  (values) => new UserError('file.unknownFormat', values),
);
