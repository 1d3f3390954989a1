import type { Maze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import { ENCODINGS, type Encoding, type MazeWriter, type WriteOptions } from '../../writer';
import { drawLines } from './draw-lines';
import { BOX_GLYPHS } from './glyphs';
import { readBackLosses } from './losses';
import { Outline } from './outline';

export class BoxDrawingWriter implements MazeWriter {
  readonly id = 'text';
  readonly summary = 'A picture of the walls in box-drawing characters, without hazards.';
  readonly extensions: readonly string[] = ['.txt', '.text'];
  readonly encodings: readonly Encoding[] = ENCODINGS;
  readonly kind = 'text';
  readonly keepsHazards = false;
  readonly showsSolution = true;
  readonly styled = false;

  losses(maze: Maze, { encoding }: WriteOptions = {}): Remark[] {
    // A stroke takes three bytes in UTF-8.
    return readBackLosses(this.id, maze, encoding === 'cp866' ? 4 : 12);
  }

  write(maze: Maze, { encoding, solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return drawLines(new Outline(maze, { solution }), BOX_GLYPHS, encoding);
  }
}
