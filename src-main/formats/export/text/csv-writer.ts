import type { Maze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import type { MazeWriter, WriteOptions } from '../../writer';
import { AsciiOnlyWriter } from './ascii-only-writer';
import { readBackLosses } from './losses';
import { tileText } from './tile-text';

/** Digits only: with no name in the file, a spreadsheet finds nothing to run as a formula. */
export class CsvWriter extends AsciiOnlyWriter implements MazeWriter {
  readonly id = 'csv';
  readonly summary = 'A tile map for spreadsheets and game engines: 1 wall, 0 floor, 2 start and 3 exit.';
  readonly extensions: readonly string[] = ['.csv'];

  losses(maze: Maze): Remark[] {
    return readBackLosses(this.id, maze, 4);
  }

  write(maze: Maze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return tileText(maze, { format: this.id, symbols: '01234', separator: ',' }, solution);
  }
}
