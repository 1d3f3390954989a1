import type { Maze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import type { MazeWriter, WriteOptions } from '../../writer';
import { AsciiOnlyWriter } from './ascii-only-writer';
import { drawLines } from './draw-lines';
import { ASCII_GLYPHS } from './glyphs';
import { readBackLosses } from './losses';
import { Outline } from './outline';

export class AsciiWriter extends AsciiOnlyWriter implements MazeWriter {
  readonly id = 'ascii';
  readonly summary = 'The walls drawn with + - and |, for any editor or terminal.';
  readonly extensions: readonly string[] = ['.txt'];

  losses(maze: Maze): Remark[] {
    return readBackLosses(this.id, maze, 4);
  }

  write(maze: Maze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return drawLines(new Outline(maze, { solution }), ASCII_GLYPHS);
  }
}
