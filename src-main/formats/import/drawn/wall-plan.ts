import type { Draft, UsualEnds } from '#main/formats/reader';
import { type Cell, type Direction, Side } from '#shared/grid/grid';
import { Cardinal, opposite } from '#shared/grid/square/cardinals';
import { SquareGrid } from '#shared/grid/square/square-grid';
import type { Block } from './block';
import type { Columns } from './lattice';
import { isMark, Marks } from './marks';
import type { Line } from './page';
import type { Reading } from './reading';

const { North, East, South, West } = Cardinal;
/** By direction. */
const ARROWS: readonly string[] = ['^↑⇧⇑▲⬆', '>→⇨⇒►▶➡', 'vV↓⇩⇓▼⬇', '<←⇦⇐◄◀⬅'];
/** What a solution is drawn with. */
const TRAIL = '.*·•∙';

export function isSign(character: string): boolean {
  return isMark(character) || ARROWS.some((arrows) => arrows.includes(character));
}

export function isBlank(character: string): boolean {
  return character === ' ' || TRAIL.includes(character);
}

/** A maze of thin walls while it is being read. All walls stand until they are opened. */
export class WallPlan {
  readonly grid: SquareGrid;
  private readonly marks = new Marks();
  /** By the direction in which they face. */
  private readonly gaps: readonly Cell[][] = [[], [], [], []];

  constructor(
    width: number,
    height: number,
    private readonly reading: Reading,
  ) {
    reading.checkSize(width, height);
    this.grid = SquareGrid.walled(width, height);
  }

  /** Opens the wall above a cell; `y` may be the height. `sign` is what stands in its place. */
  openAbove(x: number, y: number, sign = ''): void {
    const { grid } = this;
    if (y === 0) this.openBorder(grid.cellAt(x, 0), North, sign);
    else if (y === grid.height) this.openBorder(grid.cellAt(x, y - 1), South, sign);
    else grid.setSide(grid.cellAt(x, y), North, Side.Passage);
  }

  /** Opens the wall to the left of a cell; `x` may be the width. */
  openLeft(x: number, y: number, sign = ''): void {
    const { grid } = this;
    if (x === 0) this.openBorder(grid.cellAt(0, y), West, sign);
    else if (x === grid.width) this.openBorder(grid.cellAt(x - 1, y), East, sign);
    else grid.setSide(grid.cellAt(x, y), West, Side.Passage);
  }

  mark(x: number, y: number, character: string): void {
    this.marks.add(character, this.grid.cellAt(x, y));
  }

  /** Takes in what stands outside the border of a row: a sign at a gap, or a comment. */
  readMargins(line: Line, y: number, left: number, right: number): void {
    const { grid } = this;
    const margins: [string, Cell, Direction][] = [
      [line.text.slice(0, left).trim(), grid.cellAt(0, y), West],
      [line.text.slice(right + 1).trim(), grid.cellAt(grid.width - 1, y), East],
    ];
    for (const [text, cell, side] of margins) {
      if (text === '') continue;
      if (this.gaps[side].includes(cell) && isSign(text)) this.signAt(cell, side, text);
      else if (side === East && /^[|│┃║]/.test(text))
        throw this.reading.errorAt('drawn.character', line, line.text.indexOf(text, right + 1));
      else this.reading.note('drawn.beside', { line: line.number });
    }
  }

  draft({ above, below }: Block, columns: Columns, usualEnds: UsualEnds): Draft {
    const { grid } = this;
    this.readSigns(above.at(-1), North, columns);
    this.readSigns(below[0], South, columns);
    // Of just two gaps, the one at the top or on the left is the way in.
    const sides = this.gaps.flat().length === 2 ? [North, West, South, East] : [North, South, West, East];
    const gaps = sides.flatMap((side) => this.gaps[side]).filter((cell) => !grid.isSolid(cell));
    // A micromouse's maze is closed all round, though its file may leave out the right border.
    const isClosed = gaps.length === 0 || (this.gaps[East].length === grid.height && grid.height > 1);
    const marks = this.marks.ends(this.reading, this.reading.options.symbols);
    return { grid, unit: 'cells', ...marks, gaps, usualEnds: isClosed ? usualEnds : 'corners' };
  }

  /** Takes in a line just outside the top or bottom border, where a sign may stand at a gap. */
  private readSigns(line: Line | undefined, side: Direction, { left, pitch }: Columns): void {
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
