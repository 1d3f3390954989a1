import type { Draft } from '#main/formats/reader';
import { gcd } from '#shared/util/numbers';
import { type Block, findBlock, looksLikeTable, singleSpaced } from './block';
import { armsAt, BOX_STROKES, LEFT, RIGHT } from './box-glyphs';
import { asWalls, meaningOf, netOf } from './box-strokes';
import type { Family } from './drawn-reader';
import { type Columns, readLattice } from './lattice';
import { type Line, type Page, withoutTabs } from './page';
import type { Reading } from './reading';

const STROKE = /[\u2500-\u257f]/;
const LAST_STROKE = /[\u2500-\u257f][^\u2500-\u257f]*$/;
/** Strokes that cannot appear on a line of cells, which has only vertical walls. */
const NOT_UPRIGHT = new RegExp(`(?![${BOX_STROKES.upright}])[\u2500-\u257f]`);
const RULE = new RegExp(`^[${BOX_STROKES.across}]+$`);
const WIDEST_CELL = 6;

/** Reads mazes drawn in box-drawing characters. If no layout is given, it is detected. */
export class BoxDrawing implements Family {
  constructor(private readonly layout?: 'full' | 'compact' | 'corridors') {}

  find(page: Page): Block | undefined {
    const isRow = (text: string): boolean => STROKE.test(text) && !/[\p{L}\d]{3}/u.test(text);
    const block = findBlock(page, (text, index) => isRow(text) && !isOrnament(text, page.lines, index), isRow);
    return block && { ...block, dominant: block.dominant && block.rows.length > 1 && !looksLikeTable(block) };
  }

  read(block: Block, reading: Reading): Draft {
    const rows = singleSpaced(block.rows).map(withoutTabs);
    const columns = columnsOf(rows);
    const layout = this.layout ?? (looksFull(rows, columns) ? 'full' : undefined);
    if (layout === 'full') {
      // A junction that points down from the last line means that a row was cut off.
      const { text, number } = rows[rows.length - 1];
      if (/[├-┫┼-╋╞-╣╪-╬]/.test(text)) throw reading.error('drawn.unfinished', { line: number });
      if (!this.layout && rows.some(({ text }) => /[╴-╻]/.test(text))) reading.note('drawn.box.full');
      const pitch = columns.pitch > 1 ? columns.pitch : commonPitch(rows, columns.left);
      const posts = { ...columns, pitch };
      return readLattice(rows, posts, BOX_STROKES, reading).draft(block, posts, 'corners');
    }
    const empty = rows.find(({ text }) => text === '');
    if (empty) throw reading.error('drawn.split', { line: empty.number });
    const net = netOf(rows, columns, reading);
    const meaning = layout ?? meaningOf(net, columns);
    if (!meaning) throw reading.error('drawn.strokes');
    if (!layout) reading.note(`drawn.box.${meaning}`);
    if (meaning === 'compact') return asWalls(net, rows, columns, reading).draft(block, columns, 'corners');
    return { grid: net, unit: 'cells', starts: [], exits: [], usualEnds: 'corners' };
  }
}

/** Whether a horizontal line only underlines a title or a caption, and is not a border without corners. */
function isOrnament(text: string, lines: readonly Line[], index: number): boolean {
  if (!RULE.test(text)) return false;
  // A top border with gaps in both corners looks like an underline, but its right end lines up with the maze.
  const [own, next, beyond] = [0, 1, 2].map((step) => lines[index + step]?.text ?? '');
  const flush = /^[ SE·]*$/.test(next) && STROKE.test(beyond) && own.length === beyond.length;
  if (flush && own.search(STROKE) > beyond.search(STROKE)) return false;
  return [index - 1, index + 1].every((at) => {
    const neighbour = lines[at]?.text.trim() ?? '';
    return !STROKE.test(neighbour) || /^[┌┏╔╭└┗╚╰].*[┐┓╗╮┘┛╝╯]$/.test(neighbour);
  });
}

/** In the full layout, every second line has only vertical strokes. A few exceptions are reported later as damage. */
function looksFull(rows: readonly Line[], { pitch }: Columns): boolean {
  const between = rows.filter((_, index) => index % 2 === 1);
  const crossed = between.filter(({ text }) => NOT_UPRIGHT.test(text)).length;
  return crossed * 4 < between.length && (pitch > 1 || between.length >= 4);
}

function columnsOf(rows: readonly Line[]): Columns {
  const drawn = rows.map(({ text }) => text).filter((text) => STROKE.test(text));
  const left = drawn.reduce((least, text) => Math.min(least, text.search(STROKE)), Infinity);
  const right = drawn.reduce((most, text) => Math.max(most, text.search(LAST_STROKE)), 0);
  let junctions = right - left;
  let ends = 0;
  for (const text of drawn) {
    for (let at = left; at < text.length; at++) {
      const arms = armsAt(text, at);
      if (arms !== 0 && arms !== (LEFT | RIGHT)) junctions = gcd(at - left, junctions);
      else if (arms !== 0 && !(armsAt(text, at - 1) && armsAt(text, at + 1))) ends = gcd(at - left, ends);
    }
  }
  // In most styles a wall ends on a post, but in some it stops just short, so wall ends may not give the pitch.
  const pitch = gcd(junctions, ends) > 1 ? gcd(junctions, ends) : junctions || 1;
  return { left, right, pitch: pitch > WIDEST_CELL ? ([4, 2, 3].find((n) => pitch % n === 0) ?? 1) : pitch };
}

/** The pitch that most vertical strokes agree on, for a drawing in which one stroke is misplaced. */
function commonPitch(rows: readonly Line[], left: number): number {
  const columns = rows
    .slice(0, 40)
    .flatMap(({ text }) => [...text.slice(0, 400).matchAll(/[│┃║]/g)].map(({ index }) => index - left));
  return [4, 3].find((pitch) => columns.filter((at) => at % pitch === 0).length > 0.8 * columns.length) ?? 2;
}
