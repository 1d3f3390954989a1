import type { Maze } from '../../../../src-shared/maze/maze';
import type { Remark } from '../../../../src-shared/text/remark';
import { ENCODINGS, type Encoding, type MazeWriter } from '../../writer';
import { drawLines } from './draw-lines';
import { ASCII_GLYPHS, type Glyphs } from './glyphs';
import { readBackLosses, solidCellLosses } from './losses';
import { Outline } from './outline';

const GLYPHS: Glyphs = {
  ...ASCII_GLYPHS,
  fillings: ['   ', ' S ', ' G ', 'S G', '   '],
  junctions: ASCII_GLYPHS.junctions.map(() => 'o'),
};

export class MicromouseWriter implements MazeWriter {
  readonly id = 'micromouse';
  readonly summary = 'The text that micromouse simulators read: posts o, start S and goals G.';
  readonly extensions: readonly string[] = ['.txt'];
  readonly encodings: readonly Encoding[] = ENCODINGS;
  readonly kind = 'text';
  readonly keepsHazards = false;
  readonly showsSolution = false;
  readonly styled = false;

  losses(maze: Maze): Remark[] {
    return [...solidCellLosses(this.id, maze), ...readBackLosses(this.id, maze, 4)];
  }

  write(maze: Maze): Iterable<Uint8Array> {
    return drawLines(new Outline(maze, { closed: true }), GLYPHS);
  }
}
