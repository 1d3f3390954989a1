import type { ParsedMaze, UsualEnds } from '#main/formats/reader';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { Cardinal, opposite } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { CellMarks, isMark } from './marks';
import type { MazeTextLines } from './maze-lines';
import type { ReadContext } from './read-context';
import type { TextLine } from './text-file';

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
