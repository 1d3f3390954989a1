import type { Encoding, MazeWriter, WriteOptions } from '#main/formats/writer';
import type { SquareMaze } from '#shared/maze/maze';
import type { Remark } from '#shared/text/remark';
import { drawLines } from './draw-lines';
import { EdgeRows } from './edge-rows';
import { ASCII_GLYPHS, BOX_GLYPHS, type Glyphs } from './glyphs';
import { solidCellLosses, TextWriter } from './text-writer';

const MICROMOUSE_GLYPHS: Glyphs = {
  ...ASCII_GLYPHS,
  fillings: ['   ', ' S ', ' G ', 'S G', '   '],
  junctions: ASCII_GLYPHS.junctions.map(() => 'o'),
};

export class BoxDrawingWriter extends TextWriter implements MazeWriter {
  readonly id = 'text';
  readonly summary = 'A picture of the walls in box-drawing characters, without hazards.';
  override readonly extensions: readonly string[] = ['.txt', '.text'];

  protected override bytesPerCell(encoding?: Encoding): number {
    // A stroke takes three bytes in UTF-8.
    return encoding === 'cp866' ? 4 : 12;
  }

  write(maze: SquareMaze, { encoding, solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return drawLines(new EdgeRows(maze, { solution, lanes: true }), BOX_GLYPHS, encoding);
  }
}

export class AsciiWriter extends TextWriter implements MazeWriter {
  readonly id = 'ascii';
  readonly summary = 'The walls drawn with + - and |, for any editor or terminal.';

  write(maze: SquareMaze, { solution }: WriteOptions = {}): Iterable<Uint8Array> {
    return drawLines(new EdgeRows(maze, { solution, lanes: true }), ASCII_GLYPHS);
  }
}

export class MicromouseWriter extends TextWriter implements MazeWriter {
  readonly id = 'micromouse';
  readonly summary = 'The text that micromouse simulators read: posts o, start S and goals G.';
  override readonly showsSolution = false;

  override losses(maze: SquareMaze): Remark[] {
    return [...solidCellLosses(this.id, maze), ...super.losses(maze)];
  }

  write(maze: SquareMaze): Iterable<Uint8Array> {
    return drawLines(new EdgeRows(maze, { closed: true }), MICROMOUSE_GLYPHS);
  }
}
