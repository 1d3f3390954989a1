import type { ParsedMaze, UsualEnds } from '#main/formats/reader';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { Cardinal, opposite } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { ReadContext } from './drawn-reader';
import { CellMarks, isMark } from './marks';
import type { MazeTextLines, TextLine } from './text-file';

/** The posts of a drawing stand every `pitch` columns from `left` to `right`. */
export type PostColumns = Readonly<Record<'left' | 'right' | 'pitch', number>>;

const { North, East, South, West } = Cardinal;
/** Arrows that point north, east, south and west. */
const ARROWS: readonly string[] = ['^↑⇧⇑▲⬆', '>→⇨⇒►▶➡', 'vV↓⇩⇓▼⬇', '<←⇦⇐◄◀⬅'];
/** Characters used to draw a solution, which count as floor. */
const ROUTE_GLYPHS = '.*·•∙';

export function isSign(character: string): boolean {
  return isMark(character) || ARROWS.some((arrows) => arrows.includes(character));
}

export function isBlank(character: string): boolean {
  return character === ' ' || ROUTE_GLYPHS.includes(character);
}

/** Builds a maze of thin walls while its drawing is read. Every wall starts closed. */
export class WallBuilder {
  readonly grid: SquareGrid;
  private readonly marks = new CellMarks();
  /** The gaps in the north, east, south and west border. */
  private readonly gaps: readonly Cell[][] = [[], [], [], []];

  constructor(
    width: number,
    height: number,
    private readonly context: ReadContext,
  ) {
    context.checkSize(width, height);
    this.grid = SquareGrid.walled(width, height);
  }

  /** `y` may equal the height, for the bottom border. `sign` is a mark or arrow drawn in the opening. */
  openAbove(x: number, y: number, sign = ''): void {
    const { grid } = this;
    if (y === 0) this.openBorder(grid.cellAt(x, 0), North, sign);
    else if (y === grid.height) this.openBorder(grid.cellAt(x, y - 1), South, sign);
    else grid.setSide(grid.cellAt(x, y), North, Side.Passage);
  }

  /** `x` may equal the width, for the right border. */
  openLeft(x: number, y: number, sign = ''): void {
    const { grid } = this;
    if (x === 0) this.openBorder(grid.cellAt(0, y), West, sign);
    else if (x === grid.width) this.openBorder(grid.cellAt(x - 1, y), East, sign);
    else grid.setSide(grid.cellAt(x, y), West, Side.Passage);
  }

  mark(x: number, y: number, character: string): void {
    this.marks.add(character, this.grid.cellAt(x, y));
  }

  /** Reads the text to the left and right of a row, which may be a sign at a gap or a comment. */
  readMargins(line: TextLine, y: number, left: number, right: number): void {
    const { grid } = this;
    const margins: [string, Cell, Direction][] = [
      [line.text.slice(0, left).trim(), grid.cellAt(0, y), West],
      [line.text.slice(right + 1).trim(), grid.cellAt(grid.width - 1, y), East],
    ];
    for (const [text, cell, side] of margins) {
      if (text === '') continue;
      if (this.gaps[side].includes(cell) && isSign(text)) this.signAt(cell, side, text);
      else if (side === East && /^[|│┃║]/.test(text))
        throw this.context.errorAt('drawn.character', line, line.text.indexOf(text, right + 1));
      else this.context.note('drawn.beside', { line: line.number });
    }
  }

  toParsed({ above, below }: MazeTextLines, columns: PostColumns, usualEnds: UsualEnds): ParsedMaze {
    const { grid } = this;
    this.readSigns(above.at(-1), North, columns);
    this.readSigns(below[0], South, columns);
    // With exactly two gaps, the top or left one is the entrance, so list it first.
    const sides = this.gaps.flat().length === 2 ? [North, West, South, East] : [North, South, West, East];
    const gaps = sides.flatMap((side) => this.gaps[side]).filter((cell) => !grid.isSolid(cell));
    // Micromouse ends apply only to a closed maze, though such files may omit the whole right border.
    const isClosed = gaps.length === 0 || (this.gaps[East].length === grid.height && grid.height > 1);
    const marks = this.marks.ends(this.context, this.context.options.symbols);
    return { grid, unit: 'cells', ...marks, gaps, usualEnds: isClosed ? usualEnds : 'corners' };
  }

  /** Reads the line just above or below the maze, which may hold signs that point at gaps. */
  private readSigns(line: TextLine | undefined, side: Direction, { left, pitch }: PostColumns): void {
    const signs = [...(line?.text.matchAll(/\S+/g) ?? [])];
    if (!signs.every(([sign]) => isSign(sign))) return;
    for (const { 0: sign, index } of signs) {
      const cell = this.gaps[side].find((gap) => this.grid.xOf(gap) === Math.floor((index - left) / pitch));
      if (cell !== undefined) this.signAt(cell, side, sign);
    }
  }

  private openBorder(cell: Cell, side: Direction, sign: string): void {
    this.gaps[side].push(cell);
    if (sign) this.signAt(cell, side, sign);
  }

  private signAt(cell: Cell, side: Direction, sign: string): void {
    if (ARROWS[side].includes(sign)) this.marks.add('E', cell);
    else this.marks.add(ARROWS[opposite(side)].includes(sign) ? 'S' : sign, cell);
  }
}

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
