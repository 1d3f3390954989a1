import type { UserError } from '#shared/text/user-error';
import { commonest } from '#shared/util/numbers';
import type { ReadContext } from '../drawn/drawn-reader';
import { isMark } from '../drawn/marks';
import { indentOf, type TextLine, widestOf } from '../drawn/text-file';

/* Turns lines of text into a rectangle of tiles. Except in `unfoldHalfBlocks`, each symbol is one UTF-16 unit. */

/** Surrogates stand for words and emoji. */
const VISIBLE_FLOOR = /[.·Oo0⬜□_\ud800-\udfff-]/;

/** Half-block characters pack two rows into one line. This splits them again. */
export function unfoldHalfBlocks(lines: readonly TextLine[]): readonly TextLine[] {
  if (!lines.some(({ text }) => /[▀▄]/.test(text))) return lines;
  return lines.flatMap(({ number, text }) => [
    { number, text: text.replaceAll('▀', '█').replaceAll('▄', ' ').trimEnd() },
    { number, text: text.replaceAll('▄', '█').replace(/[^█]/g, ' ').trimEnd() },
  ]);
}

/** Removes the blank margin. It is kept as floor only on a side with no border, in a file padded to one width. */
export function withoutMargins(rows: readonly TextLine[], context: ReadContext): TextLine[] {
  const filled = rows.filter(({ text }) => text !== '');
  const [first, last] = [filled[0], filled[filled.length - 1]];
  const [left, right, full] = [indentOf(rows), widestOf(rows), first.fullLength ?? 0];
  const isFilledOut =
    rows.every(({ text, fullLength }) => fullLength === full && !VISIBLE_FLOOR.test(text)) &&
    rows.some(({ text }) => text.length !== first.text.length);
  const isOpen = (side: string): boolean => isFilledOut && side.replace(/[\sSE]/g, '').length * 2 <= side.length;
  const isOpenRow = ({ text }: TextLine): boolean => isOpen(text.padEnd(right).slice(left));
  const isOpenColumn = (x: number): boolean => isOpen(filled.map(({ text }) => text[x] ?? ' ').join(''));
  const [from, to] = [isOpenColumn(left) ? 0 : left, isOpenColumn(right - 1) ? full : 0];
  if (from > 0) context.note('drawn.indented');
  return rows
    .slice(isOpenRow(first) ? 0 : rows.indexOf(first), isOpenRow(last) ? undefined : rows.indexOf(last) + 1)
    .map(({ number, text }) => ({ number, text: text.padEnd(to).slice(from) }));
}

/** Reduces each tile to one character, if tiles are separated by spaces or doubled to look square. */
export function narrowed(rows: readonly TextLine[], context: ReadContext): readonly TextLine[] {
  const everyNth = (text: string, step: number): string => text.replace(new RegExp(`(.).{0,${step - 1}}`, 'g'), '$1');
  const isSpaced = (step: number): boolean =>
    rows.every(({ text }) => everyNth(text, step).replaceAll(' ', '') === text.replaceAll(' ', ''));
  const spacing = widestOf(rows) < 3 ? undefined : [3, 4, 2].find(isSpaced);
  if (!spacing && !isDoubled(rows)) return rows;
  context.note('drawn.wide', { columns: spacing ?? 2 });
  const keptHalf = ([a, b]: string): string => (a === ' ' || isMark(b) ? b : a);
  const narrow = (text: string): string => (spacing ? everyNth(text, spacing) : text.replace(/../g, keptHalf));
  return rows.map(({ number, text }) => ({ number, text: narrow(text) }));
}

function isDoubled(rows: readonly TextLine[]): boolean {
  const wall = /[#%XxWw█@▓▒■*░]/.exec(rows[0].text)?.[0];
  if (!wall || rows.length < 3 || widestOf(rows) < 6) return false;
  const hasWallsInPairs = ({ text }: TextLine): boolean =>
    text.split('').every((tile, x) => (tile === wall) === (text[x ^ 1] === wall));
  const wallsIn = (row: TextLine | undefined): string => row?.text.replace(new RegExp(`[^${wall}]`, 'g'), ' ') ?? '';
  return (
    rows.every(hasWallsInPairs) &&
    // A row of only wall or only floor says nothing about the tile width.
    rows.some(({ text }) => new Set(text).size > 1) &&
    // If the rows are doubled too, the maze simply has wide corridors.
    rows.some((row, y) => wallsIn(row) !== wallsIn(rows[y ^ 1]))
  );
}

/** Pads short rows if the floor is spaces, which editors trim. A single row that is one too long is a typo. */
export function rectangleOf(lines: readonly TextLine[], context: ReadContext): string[] {
  const isSpaceFloor =
    lines.some(({ text }) => text.includes(' ')) || !lines.some(({ text }) => VISIBLE_FLOOR.test(text));
  checkUndivided(lines, context);
  const rows = isSpaceFloor ? lines : lines.filter(({ text }) => text !== '');
  const usual = commonest(rows.map(({ text }) => text.length));
  const odd = rows.filter(({ text }) => text.length !== usual);
  const longer = odd.filter(({ text }) => text.length > usual);
  let width = widestOf(rows);
  const sticksOut =
    width === usual + 1 && longer.length === 1 && rows.length - odd.length >= Math.max(3, rows.length / 2);
  const wrongLength = ({ number, text }: TextLine): UserError =>
    context.error('drawn.rowLength', { line: number, length: text.length, width: usual });
  if (sticksOut && !isMark(longer[0].text[usual].replace(/x/i, '#'))) {
    // Drop the extra character only if it doubles the border, so that no gap opens.
    if (!/([^\d .])\1$/.test(longer[0].text.slice(-2))) throw wrongLength(longer[0]);
    context.note('drawn.longRow', { line: longer[0].number });
    width = usual;
  }
  const short = rows.find(({ text }) => text.length < width);
  if (short && !isSpaceFloor) throw wrongLength(odd[0]);
  if (short) context.note('drawn.padded', { line: short.number });
  context.checkTiles(width, rows.length);
  return rows.map(({ text }) => text.slice(0, width).padEnd(width));
}

/** Refuses a file with several mazes: an empty line lies between two closed borders, or between equal parts. */
function checkUndivided(rows: readonly TextLine[], context: ReadContext): void {
  const gap = rows.findIndex(({ text }) => text === '');
  if (gap < 3) return;
  const below = rows.slice(gap).filter(({ text }) => text !== '');
  const isClosed = ({ text }: TextLine): boolean => text.replaceAll(text[0], '').length <= 1;
  const isRepeated = below.length > 0 && below.length % gap === 0 && VISIBLE_FLOOR.test(rows[1].text);
  if (isRepeated || (below.length > 2 && isClosed(rows[gap - 1]) && isClosed(below[0]))) {
    throw context.error('drawn.split', { line: rows[gap].number });
  }
}
