import { type MazeWriter, PictureWriter, type WriteOptions } from '#main/formats/writer';
import type { Build } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import type { PrintPage } from '#shared/print/book';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { printAsOf } from '../answers';
import { pdfFile } from '../backends/pdf';
import { cellOnPage, dropsCode, singlePage } from '../pages/single-page';
import { missingCharacters } from '../pages/typeface';

/** A cell is then a third of a millimetre, which is as fine as an office printer draws. */
const MAX_SIDE = 520;
/** In points: a third of a millimetre again, and the smallest cell in which the letter on stairs can be read. */
const FINEST_CELL = 0.98;
const LEGIBLE_CELL = 6;

export class PdfWriter extends PictureWriter implements MazeWriter {
  readonly id = 'pdf';
  readonly summary = 'One page to print, turned so that the maze is as large as fits.';
  readonly extensions = ['.pdf'];
  override readonly styled = false;

  checkSize(width: number, height: number, { paper }: WriteOptions = {}, build?: Build): void {
    if (!build && Math.max(width, height) > MAX_SIDE)
      throw new UserError('export.tooLargeToPrint', { width, height, limit: MAX_SIDE });
    if (cellOnPage({ width, height, build }, paper) < FINEST_CELL) throw new UserError('export.tooFineToPrint');
  }

  losses(maze: Maze, { paper }: WriteOptions = {}): Remark[] {
    const characters = missingCharacters(maze.data.name ?? '');
    const losses: Remark[] = characters ? [{ key: 'printing.drops.characters', values: { characters } }] : [];
    if (maze.grid.build?.floors && cellOnPage(maze.grid, paper) < LEGIBLE_CELL)
      losses.push({ key: 'printing.drops.labels' });
    return dropsCode(maze) ? [...losses, { key: 'printing.drops.code' }] : losses;
  }

  page(maze: Maze, { solution, paper, printAs }: WriteOptions = {}): PrintPage {
    this.checkSize(maze.grid.width, maze.grid.height, { paper }, maze.grid.build);
    return singlePage(maze, printAsOf(maze, printAs), solution, paper);
  }

  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array> {
    return [pdfFile([this.page(maze, options)], maze.data.name)];
  }
}
