import { MAX_TITLE_LINES } from '../coded/lines';
import { meaningOf } from './matrix-fields';
import type { Line, Page } from './page';

const MIN_SIDE = 3;
/** More than any maze is wide. */
const MAX_FIELDS = 100_000;

/**
 * In a spreadsheet, a maze is often drawn by filling in the walls alone. This writes a 0 into its empty fields.
 * Beside any other floor, an empty field is a lost value, and is left to be reported.
 */
export function withBlankFloor(page: Page): Page {
  const head = page.lines.slice(0, MAX_TITLE_LINES + 1);
  const separator = [';', ',', '\t'].find((candidate) => head.some(({ text }) => hasWall(split(text, candidate))));
  if (!separator) return page;
  // Beside solid runs of wall, tabs only stand for spaces.
  if (separator === '\t' && head.some(({ text }) => /[#XW]{2}/i.test(text))) return page;
  const rows = new Map<Line, string[]>();
  for (const line of page.lines) {
    // Trailing tabs were trimmed as blanks.
    const text: string = separator === '\t' ? line.text.padEnd(line.fullLength ?? 0, '\t') : line.text;
    if (!text.includes(separator)) continue;
    const fields = split(text, separator);
    if (fields.some((field) => meaningOf(field) === 'floor')) return page;
    if (fields.every((field) => field === '' || meaningOf(field) !== 'strange')) rows.set(line, fields);
    else if (rows.size > 0) return page;
  }
  const table = withoutMargins([...rows]);
  if (table.length < MIN_SIDE || !table.some(([, fields]) => fields.includes(''))) return page;
  const texts = new Map(table.map(([line, fields]) => [line, fields.map((field) => field || '0').join()]));
  return { ...page, lines: page.lines.map((line) => ({ number: line.number, text: texts.get(line) ?? line.text })) };
}

type Row = [Line, string[]];

/** Empty rows and columns outside a border are the rest of the sheet. */
function withoutMargins(rows: readonly Row[]): Row[] {
  const used = rows.filter(([, fields]) => fields.some(Boolean));
  if (used.length === 0) return [];
  const left = used.reduce((least, [, fields]) => Math.min(least, fields.findIndex(Boolean)), Infinity);
  const right = used.reduce((most, [, fields]) => Math.max(most, fields.map(Boolean).lastIndexOf(true) + 1), 0);
  const isBorder = (fields: readonly string[]): boolean => fields.filter(isWall).length * 2 > fields.length;
  const isClosedAt = (x: number): boolean => isBorder(used.map(([, fields]) => fields[x]));
  const endAt = (row: Row): number | undefined => (isBorder(row[1].slice(left, right)) ? rows.indexOf(row) : undefined);
  const [from, to] = [isClosedAt(left) ? left : 0, isClosedAt(right - 1) ? right : undefined];
  return rows
    .slice(endAt(used[0]), (endAt(used[used.length - 1]) ?? rows.length) + 1)
    .map(([line, fields]) => [line, fields.slice(from, to)]);
}

function split(text: string, separator: string): string[] {
  return text.split(separator, MAX_FIELDS).map((field) => field.replaceAll('"', '').trim());
}

function hasWall(fields: readonly string[]): boolean {
  return fields.length >= MIN_SIDE && fields.some(isWall);
}

function isWall(field = ''): boolean {
  return meaningOf(field) === 'wall';
}
