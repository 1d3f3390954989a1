import { encodeInChunks } from '#main/formats/chunks';
import type { Encoding, MazeWriter, WriteOptions } from '#main/formats/writer';
import type { Maze } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import { printAsOf } from '../pages/print-as';
import { PictureLayout } from './picture-layout';
import { SvgDocument } from './svg-document';

const MAX_CELLS = 4_000_000;

export class SvgWriter implements MazeWriter {
  readonly id = 'svg';
  readonly summary = 'A vector picture, for the web, drawing programs and cutters.';
  readonly extensions: readonly string[] = ['.svg'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'picture';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = true;
  readonly anyGrid = true;

  checkSize(width: number, height: number, { style }: WriteOptions = {}): void {
    PictureLayout.checkStyle(style);
    if (width * height > MAX_CELLS)
      throw new UserError('export.tooManyCells', { format: this.id, width, height, limit: MAX_CELLS });
  }

  canDrawPieces(): boolean {
    return true;
  }

  write(maze: Maze, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { width, height, build } = maze.grid;
    this.checkSize(width, height, options);
    const layout = new PictureLayout(width, height, options.style, build);
    return encodeInChunks(new SvgDocument(maze, layout, printAsOf(maze, options.printAs), options.solution).markup());
  }
}
