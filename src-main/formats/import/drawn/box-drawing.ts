import { gcd } from '../../../../src-shared/util/numbers';
import type { Draft } from '../../reader';
import { type Block, findBlock, looksLikeTable, singleSpaced } from './block';
import { armsAt, BOX_STROKES, DOWN, LEFT, RIGHT, UP } from './box-glyphs';
import { StrokeNet } from './box-strokes';
import type { Family } from './drawn-reader';
import { type Columns, Lattice } from './lattice';
import { type Line, type Page, withoutTabs } from './page';
import type { Reading } from './reading';

export type BoxLayout = 'full' | 'compact' | 'corridors';

const STROKE = /[\u2500-\u257f]/;
/** Anything that a line between two lines of posts cannot have. */
const NOT_UPRIGHT = new RegExp(`(?![${BOX_STROKES.upright}])[\u2500-\u257f]`);
const RULE = new RegExp(`^[${BOX_STROKES.across}]+$`);
const WIDEST_CELL = 6;

/** Mazes in box-drawing characters. Without a layout, the drawing itself has to tell which it has. */
export class BoxDrawing implements Family {
  constructor(private readonly layout?: BoxLayout) {}

  find(page: Page): Block | undefined {
    const isRow = (text: string): boolean => STROKE.test(text) && !/[\p{L}\d]{3}/u.test(text);
    const block = findBlock(page, (text, index) => isRow(text) && !isOrnament(text, page.lines, index), isRow);
    if (!block) return undefined;
    return { ...block, dominant: block.dominant && block.rows.length > 1 && !looksLikeTable(block) };
  }

  read(block: Block, reading: Reading): Draft {
    const spaced = singleSpaced(block.rows);
    const rows = spaced.map(withoutTabs);
    const columns = columnsOf(rows);
    const layout = this.layout ?? (looksFull(rows, columns) ? 'full' : undefined);
    if (layout === 'full') {
      checkBottom(rows, reading);
      if (!this.layout && rows.some(({ text }) => /[╴-╻]/.test(text))) reading.note('drawn.box.full');
      const pitch = columns.pitch > 1 ? columns.pitch : commonPitch(rows, columns.left);
      return new Lattice(rows, { ...columns, pitch }, BOX_STROKES, reading).read(block).draft('corners');
    }
    const empty = rows.find(({ text }) => text === '');
    if (empty) throw reading.error('drawn.split', { line: empty.number });
    const net = new StrokeNet(rows, columns, reading);
    const meaning = layout ?? net.meaning();
    if (!meaning) throw reading.error('drawn.strokes');
    if (!layout) reading.note(`drawn.box.${meaning}`);
    return (meaning === 'compact' ? net.asWalls(block) : net.asCorridors()).draft('corners');
  }
}

/** A rule under a title or over a caption, as opposed to a border without corners. */
function isOrnament(text: string, lines: readonly Line[], index: number): boolean {
  if (!RULE.test(text)) return false;
  // Gaps in both corners leave a top border that starts late, ends flush, and has no strokes right below it.
  const [own, next, beyond] = [0, 1, 2].map((step) => lines[index + step]?.text ?? '');
  const flush = /^[ SE·]*$/.test(next) && STROKE.test(beyond) && own.length === beyond.length;
  if (flush && own.search(STROKE) > beyond.search(STROKE)) return false;
  return [index - 1, index + 1].every((at) => {
    const neighbour = lines[at]?.text.trim() ?? '';
    return !STROKE.test(neighbour) || /^[┌┏╔╭└┗╚╰].*[┐┓╗╮┘┛╝╯]$/.test(neighbour);
  });
}

/** Every second line has only upright strokes. A few exceptions are damage, which the reading will point at. */
function looksFull(rows: readonly Line[], { pitch }: Columns): boolean {
  const between = rows.filter((_, index) => index % 2 === 1);
  const crossed = between.filter(({ text }) => NOT_UPRIGHT.test(text)).length;
  return crossed * 4 < between.length && (pitch > 1 || between.length >= 4);
}

/** A corner that points down from the last line belongs to a row that was cut off. */
function checkBottom(rows: readonly Line[], reading: Reading): void {
  const { text, number } = rows[rows.length - 1];
  let open = 0;
  for (let at = 0; at < text.length; at++) {
    if ((armsAt(text, at) & (UP | DOWN)) === (UP | DOWN) && armsAt(text, at) & (LEFT | RIGHT)) open++;
  }
  if (open > 0) throw reading.error('drawn.unfinished', { line: number });
}

function columnsOf(rows: readonly Line[]): Columns {
  let left = Infinity;
  let right = 0;
  for (const { text } of rows) {
    const first = text.search(STROKE);
    if (first < 0) continue;
    left = Math.min(left, first);
    let last = text.length - 1;
    while (last > first && armsAt(text, last) === 0) last--;
    right = Math.max(right, last);
  }
  let junctions = right - left;
  let ends = 0;
  for (const { text } of rows) {
    for (let at = left; at < text.length; at++) {
      const arms = armsAt(text, at);
      if (arms === 0) continue;
      if (arms !== (LEFT | RIGHT)) junctions = gcd(at - left, junctions);
      else if (!armsAt(text, at - 1) || !armsAt(text, at + 1)) ends = gcd(at - left, ends);
    }
  }
  // The free end of a wall stands on a post in most styles, and just short of it in the others.
  const pitch = gcd(junctions, ends) > 1 ? gcd(junctions, ends) : junctions || 1;
  return { left, right, pitch: pitch > WIDEST_CELL ? ([4, 2, 3].find((n) => pitch % n === 0) ?? 1) : pitch };
}

/** For a drawing with a stroke out of place: the pitch that most upright strokes keep. */
function commonPitch(rows: readonly Line[], left: number): number {
  const columns = rows
    .slice(0, 40)
    .flatMap(({ text }) => [...text.slice(0, 400).matchAll(/[│┃║]/g)].map(({ index }) => index - left));
  return [4, 3].find((pitch) => columns.filter((at) => at % pitch === 0).length > 0.8 * columns.length) ?? 2;
}
