import { Cardinal } from '../../../../src-shared/grid/square/cardinals';
import type { Block } from './block';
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
  /** What may stand where walls meet. */
  readonly posts: string;
}

const ROCK = '#▒█▓░';
/** How our ASCII drawing shows a solid cell that lies between an end and the border. */
const ASCII_LANE = ':::';

/** Reads a drawing in which lines of posts alternate with lines of cells. */
export class Lattice {
  private readonly plan: WallPlan;

  constructor(
    private readonly rows: readonly Line[],
    private readonly columns: Columns,
    private readonly strokes: Strokes,
    private readonly reading: Reading,
  ) {
    const { left, right, pitch } = columns;
    this.plan = new WallPlan(Math.ceil((right - left) / pitch), rows.length >> 1, reading);
  }

  read({ above, below }: Block): WallPlan {
    const { rows, plan } = this;
    for (const [index, line] of rows.entries()) {
      if (index % 2 === 0) this.readWalls(line, index >> 1);
      else this.readCells(line, index >> 1);
    }
    if (rows.length % 2 === 0) throw this.reading.error('drawn.unfinished', { line: rows[rows.length - 1].number });
    plan.readSigns(above.at(-1), Cardinal.North, this.columns.left, this.columns.pitch);
    plan.readSigns(below[0], Cardinal.South, this.columns.left, this.columns.pitch);
    return plan;
  }

  private readWalls(line: Line, y: number): void {
    const { plan, reading, strokes } = this;
    const { left, right, pitch } = this.columns;
    const { width, height } = plan.grid;
    for (let x = 0, at = left; x <= width; x++, at += pitch) {
      const post = line.text[at] ?? ' ';
      if (!strokes.posts.includes(post) && !ROCK.includes(post)) {
        throw reading.errorAt(post === ' ' ? 'drawn.missingPost' : 'drawn.character', line, at);
      }
      if (x === width) break;
      let walls = 0;
      let sign = '';
      for (let column = at + 1; column < at + pitch; column++) {
        const character = line.text[column] ?? ' ';
        if (character === ' ') continue;
        if (strokes.across.includes(character) || ROCK.includes(character)) walls++;
        else if (character === '.') reading.note('drawn.unknownWalls');
        else if ((y === 0 || y === height) && isSign(character)) sign = character;
        else if (!isBlank(character)) throw reading.errorAt('drawn.character', line, column);
      }
      if (walls === 0 || sign) plan.openAbove(x, y, sign);
      else if (walls < pitch - 1 && !this.isShortWall(line, at, walls))
        throw reading.errorAt('drawn.looseStroke', line, at + 1);
    }
    if (line.text.length > right + 1) reading.note('drawn.beside', { line: line.number });
  }

  /** Some styles keep a wall clear of its posts, as in `+ - +`. */
  private isShortWall({ text }: Line, post: number, walls: number): boolean {
    const { pitch } = this.columns;
    return walls === pitch - 3 && text[post + 1] === ' ' && text[post + pitch - 1] === ' ';
  }

  private readCells(line: Line, y: number): void {
    const { plan, reading, strokes } = this;
    const { left, right, pitch } = this.columns;
    const { grid } = plan;
    for (let x = 0, at = left; x <= grid.width; x++, at += pitch) {
      const edge = line.text[at] ?? ' ';
      if (isBlank(edge)) plan.openLeft(x, y);
      else if ((x === 0 || x === grid.width) && isSign(edge)) plan.openLeft(x, y, edge);
      else if (!strokes.upright.includes(edge) && !ROCK.includes(edge))
        throw reading.errorAt('drawn.character', line, at);
      if (x === grid.width) break;
      if (pitch === ASCII_LANE.length + 1 && line.text.startsWith(ASCII_LANE, at + 1)) {
        grid.makeSolid(grid.cellAt(x, y));
        continue;
      }
      let rock = '';
      for (let column = at + 1; column < at + pitch; column++) {
        const character = line.text[column] ?? ' ';
        if (isBlank(character)) continue;
        if (ROCK.includes(character)) rock += character;
        else if (strokes.across.includes(character) || strokes.upright.includes(character) || character > '\ud7ff') {
          throw reading.errorAt('drawn.character', line, column);
        } else plan.mark(x, y, character);
      }
      if (rock.length === pitch - 1) grid.makeSolid(grid.cellAt(x, y));
      else if (rock) plan.mark(x, y, rock[0]);
    }
    plan.readMargins(line, y, left, right);
  }
}
