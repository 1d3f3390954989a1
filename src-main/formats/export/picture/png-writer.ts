import type { Maze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import { UserError } from '../../../../src-shared/text/user-error';
import { isShape } from '../../drawing';
import { MAX_DRAWN_CELLS } from '../../import/draft/tiles';
import { encodePng } from '../../png/encode';
import { MAX_INDEXED_PIXELS } from '../../png/format';
import type { Encoding, MazeWriter, WriteOptions } from '../../writer';
import { Outline } from '../text/outline';
import { PictureLayout } from './picture-layout';
import { PixelRows } from './pixel-rows';

const MAX_SIDE = 65_535;
const MAX_MEGAPIXELS = 500;

export class PngWriter implements MazeWriter {
  readonly id = 'png';
  readonly summary = 'A picture in pixels, for documents and messages.';
  readonly extensions: readonly string[] = ['.png'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'picture';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = true;

  checkSize(columns: number, rows: number, { style }: WriteOptions = {}): void {
    const { width, height } = new PictureLayout(columns, rows, style);
    if (Math.max(width, height) > MAX_SIDE || width * height > MAX_MEGAPIXELS * 1e6) {
      throw new UserError('export.tooManyPixels', { width, height, side: MAX_SIDE, limit: MAX_MEGAPIXELS });
    }
  }

  losses({ grid }: Maze, { style }: WriteOptions = {}): Remark[] {
    if ((2 * grid.width + 1) * (2 * grid.height + 1) > MAX_DRAWN_CELLS) {
      return [{ key: 'printing.drops.tooLarge', values: { format: this.id } }];
    }
    const { width, height } = new PictureLayout(grid.width, grid.height, style);
    const limit = MAX_INDEXED_PIXELS / 1e6;
    return width * height > MAX_INDEXED_PIXELS ? [{ key: 'printing.drops.tooManyPixels', values: { limit } }] : [];
  }

  write(maze: Maze, options: WriteOptions = {}): Iterable<Uint8Array> {
    const { width, height } = maze.grid;
    this.checkSize(width, height, options);
    const layout = new PictureLayout(width, height, options.style);
    const pixels = new PixelRows(new Outline(maze, { solution: options.solution }), layout, isShape(maze));
    return encodePng(layout.width, layout.height, pixels.palette, pixels.rows());
  }
}
