import type { Maze } from '../../../src-shared/maze/maze';
import type { MazeWriter, WriteOptions } from '../writer';
import { AsciiOnlyWriter } from './ascii-only-writer';
import { tileText } from './tile-text';

export class TilesWriter extends AsciiOnlyWriter implements MazeWriter {
  readonly id = 'tiles';
  readonly summary = 'A character for each tile: # wall, space floor, S start and E exit.';
  readonly extensions: readonly string[] = ['.txt'];

  write(maze: Maze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return tileText(maze, { format: this.id, symbols: ' #SE.' }, solution);
  }
}
