import { UserError } from '../../src-shared/text/user-error';
import { Registry } from '../../src-shared/util/registry';
import { AsciiWriter } from './export/ascii-writer';
import { CsvWriter } from './export/csv-writer';
import { MazWriter } from './export/maz-writer';
import { MicromouseWriter } from './export/micromouse-writer';
import { PdfWriter } from './export/pdf-writer';
import { PngWriter } from './export/png-writer';
import { SvgWriter } from './export/svg-writer';
import { TilesWriter } from './export/tiles-writer';
import { MazeFileWriter } from './maze-file/writer';
import { BoxDrawingWriter } from './text/box-drawing-writer';
import type { MazeWriter } from './writer';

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
