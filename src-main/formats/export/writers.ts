import { UserError } from '../../../src-shared/text/user-error';
import { Registry } from '../../../src-shared/util/registry';
import { MazeFileWriter } from '../maze-file/writer';
import type { MazeWriter } from '../writer';
import { PdfWriter } from './picture/pdf-writer';
import { PngWriter } from './picture/png-writer';
import { SvgWriter } from './picture/svg-writer';
import { AsciiWriter } from './text/ascii-writer';
import { BoxDrawingWriter } from './text/box-drawing-writer';
import { CsvWriter } from './text/csv-writer';
import { MazWriter } from './text/maz-writer';
import { MicromouseWriter } from './text/micromouse-writer';
import { TilesWriter } from './text/tiles-writer';

export const WRITERS: Registry<MazeWriter> = new Registry<MazeWriter>(
  [
    new BoxDrawingWriter(),
    new MazeFileWriter(),
    new SvgWriter(),
    new PngWriter(),
    new PdfWriter(),
    new AsciiWriter(),
    new TilesWriter(),
    new CsvWriter(),
    new MicromouseWriter(),
    new MazWriter(),
  ],
  (values) => new UserError('file.unknownFormat', values),
);
