import type { Encoding, MazeWriter, WriteOptions } from '#main/formats/writer';
import type { Build } from '#shared/grid/build';
import type { Maze } from '#shared/maze/maze';
import type { Sheet } from '#shared/print/book';
import type { Remark } from '#shared/text/remark';
import { UserError } from '#shared/text/user-error';
import { drawPdf } from '../pages/draw-pdf';
import { printAsOf } from '../pages/print-as';
import { cellOnSheet, dropsCode, singleSheet } from '../pages/single-sheet';
import { missingCharacters } from '../pages/typeface';

/** A cell is then a third of a millimetre, which is as fine as an office printer draws. */
const MAX_SIDE = 520;
/** The same in points, and the least at which the letter on stairs can be read. */
const FINEST_CELL = 0.98;
const LEGIBLE_CELL = 6;

export class PdfWriter implements MazeWriter {
  readonly id = 'pdf';
  readonly summary = 'One page to print, turned so that the maze is as large as fits.';
  readonly extensions: readonly string[] = ['.pdf'];
  readonly encodings: readonly Encoding[] = ['utf8'];
  readonly kind = 'picture';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = false;
  readonly anyGrid = true;

  checkSize(width: number, height: number, { paper }: WriteOptions = {}, build?: Build): void {
    if (!build && Math.max(width, height) > MAX_SIDE)
      throw new UserError('export.tooLargeToPrint', { width, height, limit: MAX_SIDE });
    if (cellOnSheet({ width, height, build }, paper) < FINEST_CELL) throw new UserError('export.tooFineToPrint');
  }

  canDrawPieces(): boolean {
    return true;
  }

  losses(maze: Maze, { paper }: WriteOptions = {}): Remark[] {
    const characters = missingCharacters(maze.data.name ?? '');
    const losses: Remark[] = characters ? [{ key: 'printing.drops.characters', values: { characters } }] : [];
    if (maze.grid.build?.floors && cellOnSheet(maze.grid, paper) < LEGIBLE_CELL)
      losses.push({ key: 'printing.drops.labels' });
    return dropsCode(maze) ? [...losses, { key: 'printing.drops.code' }] : losses;
  }

  sheet(maze: Maze, { solution, paper, printAs }: WriteOptions = {}): Sheet {
    this.checkSize(maze.grid.width, maze.grid.height, { paper }, maze.grid.build);
    return singleSheet(maze, printAsOf(maze, printAs), solution, paper);
  }

  write(maze: Maze, options?: WriteOptions): Iterable<Uint8Array> {
    return [drawPdf([this.sheet(maze, options)], maze.data.name)];
  }
}
