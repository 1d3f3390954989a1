import type { Dimensions } from '../grid/area';
import type { Spot } from '../grid/geometry';
import { UserError } from '../text/user-error';
import { type DotLetter, dotLettersOf, LETTER_ROWS, rowsWithAccent } from './dot-letters';

export const MAX_PHRASE_LENGTH = 60;
/** The room for a maze on a sheet of A4 that lies on its side, in points. */
const PAGE: Dimensions = { width: 750, height: 420 };
/** Letters may be stretched in height by this factor, so that they fill more of a page. */
const MOST_STRETCH = 1.5;
/** In dots. The corridor from one line to the next runs through this gap. */
const LINE_GAP = 2;
/** A shell passes on a typed `\n` as two characters. */
const LINE_BREAK = /\r\n?|\n|\\n/;

/** The column and row of each of its dots. */
type PlacedLetter = readonly Spot[];

/**
 * A text in centred lines of dot letters, with the corridors that lead through every letter: along the first line, back
 * along the second, and so on. Lengths are in dots. Seeds depend on this layout, so it never changes.
 */
export class Phrase {
  /** Rows of `#` and `.`. */
  readonly dots: readonly string[];
  /** The letters of each line, in the order in which the route takes them. */
  private readonly lines: PlacedLetter[][] = [];

  /** Throws if the text is empty or too long, or has a sign without a shape. */
  constructor(text: string) {
    const blocks = linesOf(text).map((line) => dotLettersOf(line, true));
    const width = Math.max(...blocks.map(widthOf));
    let top = 0;
    for (const [at, letters] of blocks.entries()) {
      const skipped = heightOf(letters) > LETTER_ROWS ? 0 : 2;
      let left = (width - widthOf(letters)) >> 1;
      const placed = letters.map((letter) => {
        const dots = dotsIn(rowsWithAccent(letter).slice(skipped), { x: left, y: top });
        left += letter.rows[0].length + 1;
        return dots;
      });
      const drawn = placed.filter((dots) => dots.length > 0);
      this.lines.push(at % 2 ? drawn.reverse() : drawn);
      top += heightOf(letters) + LINE_GAP;
    }
    const rows = Array.from({ length: top - LINE_GAP }, () => Array<string>(width).fill('.'));
    for (const { x, y } of this.lines.flat(2)) rows[y][x] = '#';
    this.dots = rows.map((row) => row.join(''));
  }

  /** The top left corner of the first letter. */
  get start(): Spot {
    return best(this.lines[0][0], ({ x, y }) => x + 2 * y);
  }

  /** The outer bottom corner of the letter that the route takes last. */
  get exit(): Spot {
    const way = this.lines.length % 2;
    const { x, y } = best(this.lines.flat().at(-1) ?? [], (dot) => (way ? -dot.x : dot.x) - 2 * dot.y);
    return { x: x + way, y: y + 1 };
  }

  /** Each joins a letter to the next, by horizontal and vertical segments between the centres of two dots. */
  get corridors(): Spot[][] {
    const within = this.lines.flatMap((line) => line.slice(1).map((to, at) => besideEachOther(line[at], to, at)));
    const between = this.lines.slice(1).map((line, at) => {
      const above = this.lines[at];
      const gap = Math.max(...above.flat().map(({ y }) => y)) + (LINE_GAP + 1) / 2;
      const [from, to] = nearestDots(above[above.length - 1], line[0], (a, b) => Math.abs(a.x - b.x) + 9 * (b.y - a.y));
      return [from, { x: from.x, y: gap }, { x: to.x, y: gap }, to];
    });
    return [...within, ...between].map((line) => line.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })));
  }
}

/** The lines as typed. A text without a break is broken between words, so that it is as large as it can be in `room`. */
export function linesOf(text: string, room: Dimensions = PAGE): string[] {
  const typed = text.split(LINE_BREAK).map((line) => line.trim().replace(/\s+/g, ' '));
  const lines = typed.filter(Boolean);
  if (lines.length === 0 || [...lines.join(' ').normalize()].length > MAX_PHRASE_LENGTH)
    throw new UserError('recipe.badWord', { limit: MAX_PHRASE_LENGTH });
  if (lines.length > 1) return lines;
  const words = lines[0].split(' ');
  const measure = (line: string): number => widthOf(dotLettersOf(line, true));
  const wrapped = (most: number): string[] => {
    const done = [words[0]];
    for (const word of words.slice(1)) {
      if (measure(`${done.at(-1)} ${word}`) <= most) done[done.length - 1] += ` ${word}`;
      else done.push(word);
    }
    return done;
  };
  const widths = words.flatMap((_, from) =>
    words.slice(from).map((_, n) => measure(words.slice(from, from + n + 1).join(' '))),
  );
  // Of choices that are equally large, the one with the fewest lines comes first.
  const choices = [...new Set(widths)].sort((a, b) => b - a).map(wrapped);
  return best(choices, (choice) => {
    const height = choice.length * (LETTER_ROWS + LINE_GAP) - LINE_GAP;
    return -Math.min(room.width / Math.max(...choice.map(measure)), room.height / height);
  });
}

/** The factor by which a text of that many dots is stretched in height to fill a page. */
export function stretchFor({ width, height }: Dimensions): number {
  return Math.min(MOST_STRETCH, Math.max(1, (PAGE.height * width) / (PAGE.width * height)));
}

/** The corridors lie at the foot and the top of the letters in turn, so that the route must cross each letter. */
function besideEachOther(first: PlacedLetter, second: PlacedLetter, turn: number): Spot[] {
  const lean = turn % 2 ? 0.3 : -0.3;
  const [from, to] = nearestDots(first, second, (a, b) => Math.abs(a.x - b.x) + 2 * Math.abs(a.y - b.y) + lean * a.y);
  const x = (from.x + to.x) / 2;
  return [from, { x, y: from.y }, { x, y: to.y }, to];
}

function nearestDots(first: PlacedLetter, second: PlacedLetter, cost: (a: Spot, b: Spot) => number): Spot[] {
  const pairs = first.flatMap((a) => second.map((b) => [a, b]));
  return best(pairs, ([a, b]) => cost(a, b));
}

/** The first of those with the lowest cost. */
function best<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((found, item) => (cost(item) < cost(found) ? item : found));
}

function dotsIn(rows: readonly string[], corner: Spot): Spot[] {
  return rows.flatMap((row, y) =>
    [...row.matchAll(/#/g)].map(({ index }) => ({ x: corner.x + index, y: corner.y + y })),
  );
}

function widthOf(letters: readonly DotLetter[]): number {
  return letters.reduce((sum, { rows }) => sum + rows[0].length + 1, -1);
}

function heightOf(letters: readonly DotLetter[]): number {
  return LETTER_ROWS + (letters.some(({ accent }) => accent) ? 2 : 0);
}
