import type { Line } from './page';
import type { Reading } from './reading';
import { isBlank, isSign, WallPlan } from './wall-plan';

/** Where the posts of a drawing stand: every `pitch` columns from `left` to `right`. */
export interface Columns {
  readonly left: number;
  readonly right: number;
  readonly pitch: number;
}

export interface Strokes {
  readonly across: string;
  readonly upright: string;
  /** The characters that may appear where walls meet. */
  readonly posts: string;
}

const ROCK = '#▒█▓░';
/** Our ASCII export draws this for a solid cell between an end and the border. */
const ASCII_LANE = ':::';

/** Reads a drawing in which lines of posts alternate with lines of cells. */
export function readLattice(rows: readonly Line[], columns: Columns, strokes: Strokes, reading: Reading): WallPlan {
  const { left, right, pitch } = columns;
  const plan = new WallPlan(Math.ceil((right - left) / pitch), rows.length >> 1, reading);
  const { grid } = plan;

  const readWall = (line: Line, at: number, x: number, y: number): void => {
    const post = line.text[at] ?? ' ';
    if (!strokes.posts.includes(post) && !ROCK.includes(post)) {
      throw reading.errorAt(post === ' ' ? 'drawn.missingPost' : 'drawn.character', line, at);
    }
    if (x === grid.width) return;
    let walls = 0;
    let sign = '';
    for (let column = at + 1; column < at + pitch; column++) {
      const character = line.text[column] ?? ' ';
      if (character === ' ') continue;
      if (strokes.across.includes(character) || ROCK.includes(character)) walls++;
      else if (character === '.') reading.note('drawn.unknownWalls');
      else if (isBlank(character)) continue;
      else if ((y === 0 || y === grid.height) && isSign(character)) sign = character;
      else throw reading.errorAt('drawn.character', line, column);
    }
    // Some styles leave a space between a wall and its posts, as in `+ - +`.
    const isShort = walls === pitch - 3 && line.text[at + 1] === ' ' && line.text[at + pitch - 1] === ' ';
    if (walls === 0 || sign) plan.openAbove(x, y, sign);
    else if (walls < pitch - 1 && !isShort) throw reading.errorAt('drawn.looseStroke', line, at + 1);
  };

  const readCell = (line: Line, at: number, x: number, y: number): void => {
    const edge = line.text[at] ?? ' ';
    if (isBlank(edge)) plan.openLeft(x, y);
    else if ((x === 0 || x === grid.width) && isSign(edge)) plan.openLeft(x, y, edge);
    else if (!strokes.upright.includes(edge) && !ROCK.includes(edge))
      throw reading.errorAt('drawn.character', line, at);
    const inside = x < grid.width ? line.text.slice(at + 1, at + pitch) : '';
    if (inside.trim() === '') return;
    const isRock = inside === ASCII_LANE || (ROCK.includes(inside[0]) && inside === inside[0].repeat(pitch - 1));
    if (isRock) grid.makeSolid(grid.cellAt(x, y));
    for (let index = 0; index < inside.length && !isRock; index++) {
      const character = inside[index];
      const isStroke = strokes.across.includes(character) || strokes.upright.includes(character);
      if (isStroke || character > '\ud7ff') throw reading.errorAt('drawn.character', line, at + 1 + index);
      if (!isBlank(character)) plan.mark(x, y, character);
    }
  };

  for (const [index, line] of rows.entries()) {
    const read = index % 2 === 0 ? readWall : readCell;
    for (let x = 0; x <= grid.width; x++) read(line, left + x * pitch, x, index >> 1);
    if (read === readCell) plan.readMargins(line, index >> 1, left, right);
    else if (line.text.length > right + 1) reading.note('drawn.beside', { line: line.number });
  }
  if (rows.length % 2 === 0) throw reading.error('drawn.unfinished', { line: rows[rows.length - 1].number });
  return plan;
}
