import type { Maze } from '../../../src-shared/maze/maze';
import { ENCODINGS, type Encoding, type MazeWriter, type WriteOptions } from '../writer';
import { tileText } from './tile-text';

export class TilesWriter implements MazeWriter {
  readonly id = 'tiles';
  readonly summary = 'A character for each tile: # wall, space floor, S start and E exit.';
  readonly extensions: readonly string[] = ['.txt'];
  readonly encodings: readonly Encoding[] = ENCODINGS;
  readonly kind = 'text';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = false;

  write(maze: Maze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return tileText(maze, { format: this.id, symbols: ' #SE.' }, solution);
  }
}
