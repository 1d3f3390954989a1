import { dotLettersOf } from '../maze/dot-letters';

/** Column and row. */
type Place = readonly [number, number];

/** In cells. A dot is two a side, and the line that joins the letters runs under them. */
const BASELINE = 11;
const GAP = 2;
const MARGIN = 3;
/** Clockwise round a dot: each corner, and the way to the dot that the line turns into there. */
const ROUND_A_DOT: readonly (readonly [corner: Place, outward: Place])[] = [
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

/** A text as one line of square cells that never meets itself. Accents are left off. */
export class Lettering {
  /** The least sheet that it looks good on. */
  readonly width: number;
  readonly height = BASELINE + 1 + 2 * MARGIN;
  private readonly letters: Place[][] = [];

  constructor(text: string) {
    let left = MARGIN;
    for (const { rows } of dotLettersOf(text)) {
      if (rows[4].includes('#')) this.letters.push(lineRound(rows).map(([x, y]) => [left + x, y]));
      left += 2 * rows[0].length + GAP;
    }
    this.width = left - GAP + MARGIN;
  }

  /** From the left edge of a sheet to the right, with the text in the middle. */
  lineOn({ width, height }: { width: number; height: number }): Place[] {
    const [right, down] = [(width - this.width) >> 1, MARGIN + ((height - this.height) >> 1)];
    const line: Place[] = [];
    for (let x = -right; x < width - right; x++)
      line.push([x, BASELINE], ...(this.letters.find(([[foot]]) => foot === x) ?? []));
    return line.map(([x, y]) => [x + right, y + down]);
  }
}

/** Up from the baseline into the letter's first foot, round a tree of its dots, and down again one cell to the right. */
function lineRound(rows: readonly string[]): Place[] {
  const foot: Place = [rows[4].indexOf('#'), 4];
  const seen = new Set([foot.join()]);
  const goRound = ([x, y]: Place, first: number): Place[] =>
    [0, 1, 2, 3].flatMap((turn) => {
      const side = (first + turn) % 4;
      const [[cornerX, cornerY], [dx, dy]] = ROUND_A_DOT[side];
      const [corner, next]: Place[] = [
        [2 * x + cornerX, 2 * y + cornerY],
        [x + dx, y + dy],
      ];
      if (rows[next[1]]?.[next[0]] !== '#' || seen.has(next.join())) return [corner];
      seen.add(next.join());
      return [corner, ...goRound(next, (side + 3) % 4)];
    });
  return [[2 * foot[0], BASELINE - 1], ...goRound(foot, 0), [2 * foot[0] + 1, BASELINE - 1]];
}
