import type { Build } from '../../../../src-shared/grid/build';
import type { Maze } from '../../../../src-shared/maze/maze';
import type { Sheet } from '../../../../src-shared/print/book';
import type { Remark } from '../../../../src-shared/text/remark';
import { UserError } from '../../../../src-shared/text/user-error';
import { drawPdf } from '../../book/draw-pdf';
import { cellOnSheet, dropsCode, singleSheet } from '../../book/single-sheet';
import { missingCharacters } from '../../book/typeface';
import type { Encoding, MazeWriter, WriteOptions } from '../../writer';

/** A cell is then a third of a millimetre, which is as fine as an office printer draws. */
const MAX_SIDE = 520;
/** The same in points, and the least at which the letter on stairs can be read. */
const FINEST_CELL = 0.98;
const LEGIBLE_CELL = 6;

export class PdfWriter implements MazeWriter {
  readonly id = 'pdf';
  readonly summary = 'One A4 page to print, with the maze as large as fits.';
  readonly extensions: readonly string[] = ['.pdf'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'picture';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = false;
  readonly anyGrid = true;

  checkSize(width: number, height: number, _options?: WriteOptions, build?: Build): void {
    if (!build && Math.max(width, height) > MAX_SIDE)
      throw new UserError('export.tooLargeToPrint', { width, height, limit: MAX_SIDE });
    if (build && cellOnSheet(width, height, build) < FINEST_CELL) throw new UserError('export.tooFineToPrint');
  }

  losses(maze: Maze): Remark[] {
    const characters = missingCharacters(maze.data.name ?? '');
    const losses: Remark[] = characters ? [{ key: 'printing.drops.characters', values: { characters } }] : [];
    const { width, height, build } = maze.grid;
    if (build?.floors && cellOnSheet(width, height, build) < LEGIBLE_CELL)
      losses.push({ key: 'printing.drops.labels' });
    return dropsCode(maze) ? [...losses, { key: 'printing.drops.code' }] : losses;
  }

  sheet(maze: Maze, { solution }: WriteOptions = {}): Sheet {
    this.checkSize(maze.grid.width, maze.grid.height, {}, maze.grid.build);
    return singleSheet(maze, solution);
  }

  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array> {
    return [drawPdf([this.sheet(maze, options)], maze.data.name)];
  }
}
