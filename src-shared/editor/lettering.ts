import { UserError } from '../text/user-error';
import { type Letter, wordsOf } from './line-letters';

/** Column and row. */
type Square = readonly [number, number];

/** These lengths are in cells. A dot of a letter is two cells wide. */
const GAP = 2;
const MARGIN = 3;
/** Between two rows of text, where the line runs back to the left. */
const ROW_GAP = 5;
const LETTERS_IN_ROW = 13;
const SPACE = ['..'];
/** Clockwise round a dot: each corner, and the way to the dot that the line turns into there. */
const ROUND_A_DOT: readonly (readonly [corner: Square, outward: Square])[] = [
  [
    [0, 1],
    [-1, 0],
  ],
  [
    [0, 0],
    [0, -1],
  ],
  [
    [1, 0],
    [1, 0],
  ],
  [
    [1, 1],
    [0, 1],
  ],
];

/** A text as one line of square cells that never meets itself. Between letters it runs under them, one cell clear. */
export class Lettering {
  /** The smallest sheet on which it looks good. */
  readonly width: number;
  readonly height: number;
  private readonly rows: Letter[][];

  /** Throws unless the text has a letter, and all its letters have a shape. */
  constructor(text: string) {
    this.rows = rowsOf(wordsOf(text));
    if (this.rows.length === 0) throw new UserError('editor.noLetters');
    this.width = Math.max(...this.rows.map(widthOf)) + 2 * MARGIN;
    this.height = this.rows.reduce((sum, row) => sum + heightOf(row) + ROW_GAP, 2 * MARGIN - ROW_GAP);
  }

  /** From the left edge of a sheet to the right, with the text in the middle. */
  lineOn({ width, height }: { width: number; height: number }): Square[] {
    const line: Square[] = [[0, ((height - this.height) >> 1) + MARGIN + heightOf(this.rows[0]) - 1]];
    const end = (): Square => line[line.length - 1];
    const runTo = (column: number): void => {
      while (end()[0] !== column) line.push([end()[0] + Math.sign(column - end()[0]), end()[1]]);
    };
    const goDown = (steps: number): void => {
      for (let step = 0; step < steps; step++) line.push([end()[0], end()[1] + 1]);
    };
    const textLeft = (width - this.width) >> 1;
    for (const [at, row] of this.rows.entries()) {
      if (at > 0) {
        runTo(textLeft + this.width - 1);
        goDown(2);
        runTo(textLeft);
        goDown(ROW_GAP - 2 + heightOf(row));
      }
      const [, baseline] = end();
      let left = (width - widthOf(row)) >> 1;
      for (const letter of row) {
        const top = baseline - 1 - 2 * letter.length;
        for (const { index: foot } of letter[letter.length - 1].matchAll(/o/g)) {
          const column = left + 2 * foot;
          const round = lineRound(letter, [foot, letter.length - 1]).map(([x, y]): Square => [left + x, top + y]);
          runTo(column);
          line.push([column, baseline - 1], ...round, [column + 1, baseline - 1], [column + 1, baseline]);
        }
        left += 2 * letter[0].length + GAP;
      }
    }
    runTo(width - 1);
    return line;
  }
}

/** A long text is broken between words, or else inside one, so that the whole sheet can be seen and printed. */
function rowsOf(words: readonly Letter[][]): Letter[][] {
  const rows: Letter[][] = [];
  for (const word of words) {
    const last = rows.at(-1);
    if (last && last.length + 1 + word.length <= LETTERS_IN_ROW) {
      last.push(SPACE, ...word);
      continue;
    }
    const length = Math.ceil(word.length / Math.ceil(word.length / LETTERS_IN_ROW));
    for (let first = 0; first < word.length; first += length) rows.push(word.slice(first, first + length));
  }
  return rows;
}

function widthOf(row: readonly Letter[]): number {
  return row.reduce((sum, letter) => sum + 2 * letter[0].length + GAP, -GAP);
}

/** With the line under the letters, and the clear row above that. */
function heightOf(row: readonly Letter[]): number {
  return 2 * Math.max(...row.map(({ length }) => length)) + 2;
}

/** Clockwise round a tree of a letter's dots, from the bottom left cell of `foot` to its bottom right. */
function lineRound(rows: Letter, foot: Square): Square[] {
  const seen = new Set([foot.join()]);
  const goRound = ([x, y]: Square, first: number): Square[] =>
    [0, 1, 2, 3].flatMap((turn) => {
      const side = (first + turn) % 4;
      const [[cornerX, cornerY], [dx, dy]] = ROUND_A_DOT[side];
      const [corner, next]: Square[] = [
        [2 * x + cornerX, 2 * y + cornerY],
        [x + dx, y + dy],
      ];
      if (rows[next[1]]?.[next[0]] !== '#' || seen.has(next.join())) return [corner];
      seen.add(next.join());
      return [corner, ...goRound(next, (side + 3) % 4)];
    });
  return goRound(foot, 0);
}
