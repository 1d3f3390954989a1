import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { Registry } from '#shared/util/registry';
import { GraphWriter } from '../formats/export/graph-writer';
import { BoxDrawingWriter } from '../formats/export/text/text-writers';
import { TmjWriter } from '../formats/export/tmj/tmj-writer';
import { MazeFileWriter } from '../formats/maze-file/writer';
import type { MazeWriter } from '../formats/writer';
import { SvgWriter } from '../print/writers/svg-writer';
import type * as Api from './api';
import { generateWith } from './calls';
import { MazeError } from './maze-error';
import { writeWith } from './write';

/* The package's entry outside Node: the same names, with the formats that need neither Buffer nor zlib. */

export { analyse, play, solve } from './calls';
export { MazeError };

const WRITERS = new Registry<MazeWriter>(
  [new SvgWriter(), new MazeFileWriter(), new BoxDrawingWriter(), new GraphWriter(), new TmjWriter()],
  (values) => new UserError('file.unknownFormat', values),
);

export const generate = generateWith(() => {
  throw new MazeError('bad-argument', t('error.library.puzzleNeedsNode'));
});

export const write = writeWith(async () => WRITERS);

export async function read(): Promise<Api.Maze> {
  throw new MazeError('cannot-read', t('error.library.needsNode'));
}

export { read as fromPicture };
