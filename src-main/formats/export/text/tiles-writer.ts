import type { Maze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import type { MazeWriter, WriteOptions } from '../../writer';
import { AsciiOnlyWriter } from './ascii-only-writer';
import { readBackLosses } from './losses';
import { tileText } from './tile-text';

export class TilesWriter extends AsciiOnlyWriter implements MazeWriter {
  readonly id = 'tiles';
  readonly summary = 'A character for each tile: # wall, space floor, S start and E exit.';
  readonly extensions: readonly string[] = ['.txt'];

  losses(maze: Maze): Remark[] {
    return readBackLosses(this.id, maze, 2);
  }

  write(maze: Maze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return tileText(maze, { format: this.id, symbols: ' #SE.' }, solution);
  }
}
