import type { ReadContext } from './read-context';
import type { TextLine } from './text-file';
import { isBlank, isSign, type PostColumns, WallBuilder } from './wall-builder';

export interface WallGlyphs {
  readonly across: string;
  readonly upright: string;
  /** The characters that may appear where walls meet. */
  readonly posts: string;
}

const SOLID_GLYPHS = '#▒█▓░';
/** Our ASCII export draws this for a solid cell between an end and the border. */
const ASCII_LANE = ':::';

/** Reads a drawing in which lines of posts alternate with lines of cells. */
export function readPostRows(
  rows: readonly TextLine[],
  columns: PostColumns,
  strokes: WallGlyphs,
  context: ReadContext,
): WallBuilder {
  const { left, right, pitch } = columns;
  const builder = new WallBuilder(Math.ceil((right - left) / pitch), rows.length >> 1, context);
  const { grid } = builder;

  const readWall = (line: TextLine, at: number, x: number, y: number): void => {
    const post = line.text[at] ?? ' ';
    if (!strokes.posts.includes(post) && !SOLID_GLYPHS.includes(post)) {
      throw context.errorAt(post === ' ' ? 'drawn.missingPost' : 'drawn.character', line, at);
    }
    if (x === grid.width) return;
    let walls = 0;
    let sign = '';
    for (let column = at + 1; column < at + pitch; column++) {
      const character = line.text[column] ?? ' ';
      if (character === ' ') continue;
      if (strokes.across.includes(character) || SOLID_GLYPHS.includes(character)) walls++;
      else if (character === '.') context.note('drawn.unknownWalls');
      else if (isBlank(character)) continue;
      else if ((y === 0 || y === grid.height) && isSign(character)) sign = character;
      else throw context.errorAt('drawn.character', line, column);
    }
    // Some styles leave a space between a wall and its posts, as in `+ - +`.
    const isShort = walls === pitch - 3 && line.text[at + 1] === ' ' && line.text[at + pitch - 1] === ' ';
    if (walls === 0 || sign) builder.openAbove(x, y, sign);
    else if (walls < pitch - 1 && !isShort) throw context.errorAt('drawn.looseStroke', line, at + 1);
  };

  const readCell = (line: TextLine, at: number, x: number, y: number): void => {
    const edge = line.text[at] ?? ' ';
    if (isBlank(edge)) builder.openLeft(x, y);
    else if ((x === 0 || x === grid.width) && isSign(edge)) builder.openLeft(x, y, edge);
    else if (!strokes.upright.includes(edge) && !SOLID_GLYPHS.includes(edge))
      throw context.errorAt('drawn.character', line, at);
    const inside = x < grid.width ? line.text.slice(at + 1, at + pitch) : '';
    if (inside.trim() === '') return;
    const isSolid =
      inside === ASCII_LANE || (SOLID_GLYPHS.includes(inside[0]) && inside === inside[0].repeat(pitch - 1));
    if (isSolid) grid.makeSolid(grid.cellAt(x, y));
    for (let index = 0; index < inside.length && !isSolid; index++) {
      const character = inside[index];
      const isStroke = strokes.across.includes(character) || strokes.upright.includes(character);
      if (isStroke || character > '\ud7ff') throw context.errorAt('drawn.character', line, at + 1 + index);
      if (!isBlank(character)) builder.mark(x, y, character);
    }
  };

  for (const [index, line] of rows.entries()) {
    const read = index % 2 === 0 ? readWall : readCell;
    for (let x = 0; x <= grid.width; x++) read(line, left + x * pitch, x, index >> 1);
    if (read === readCell) builder.readMargins(line, index >> 1, left, right);
    else if (line.text.length > right + 1) context.note('drawn.beside', { line: line.number });
  }
  if (rows.length % 2 === 0) throw context.error('drawn.unfinished', { line: rows[rows.length - 1].number });
  return builder;
}
