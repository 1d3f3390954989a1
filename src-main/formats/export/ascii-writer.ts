import type { Maze } from '../../../src-shared/maze/maze';
import { drawLines } from '../text/draw-lines';
import { ASCII_GLYPHS } from '../text/glyphs';
import { Outline } from '../text/outline';
import { ENCODINGS, type Encoding, type MazeWriter, type WriteOptions } from '../writer';

export class AsciiWriter implements MazeWriter {
  readonly id = 'ascii';
  readonly summary = 'The walls drawn with + - and |, for any editor or terminal.';
  readonly extensions: readonly string[] = ['.txt'];
  readonly encodings: readonly Encoding[] = ENCODINGS;
  readonly kind = 'text';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = false;

  write(maze: Maze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return drawLines(new Outline(maze, { solution }), ASCII_GLYPHS);
  }
}
