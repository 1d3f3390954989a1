import type { TextLine } from '../drawn/text-file';

/** `maze = np.array(` or `"grid":` before the first bracket. */
const ASSIGNMENT = /^[^=:]{1,60}[=:][\w\s.(]{0,30}(?=[[{])/;
/** Brackets are list syntax only around numbers, commas or quotes. Otherwise they may be tiles. */
const LIST = /^\s*([[{(].*[\d,"']|["'“])/;
const WRAPPING = /[[\](){}"'“”‘’]/g;
/** A value that may appear in a row separated by spaces. Anything longer is a run of tiles. */
const SPACED = /^(.|-?[1-9]\d{0,2}|-?\d+\.\d*(e[+-]?\d+)?|\de[+-]?\d+|(?!(.)\3)\p{L}{3,12})$/iu;
/** Only the beginning of a long row is looked at, so its last field may be cut short. */
const SAMPLE_FIELDS = 15;

/** Splits nested lists on one line into a line per row. */
export function unnested(line: TextLine): TextLine[] {
  if (!/^[^[{]{0,80}[[{]\s*[[{]|=\s*\{\s*\{/.test(line.text.slice(0, 200))) return [line];
  const rows = line.text.replace(ASSIGNMENT, '').split(/(?<=[\]}]),? ?(?=[[{])/);
  return rows.map((text) => ({ number: line.number, text }));
}

/** Removes the brackets and quotes of a programming language from a row. */
export function unwrapped(text: string): string {
  const list = text.replace(ASSIGNMENT, '');
  if (!LIST.test(list)) return text;
  const row = list.replace(/(?<=[\])}"'])[,;]$/, '');
  // Replace them with spaces, so that error messages give the right column.
  return row.replace(WRAPPING, ' ').trimEnd();
}

/** The field separator that two rows share. Undefined if each character is a tile. */
export function separatorOf(first: string, other: string): string | undefined {
  const marked = [';', '\t', ','].find((mark) => [first, other].every((row) => row.trim().includes(mark)));
  if (marked) return marked;
  if (/\d ?\| ?\d/.test(first)) return '|';
  const [above, below] = [first, other].map((row) => splitFields(row, ' ').slice(0, SAMPLE_FIELDS));
  // The header of a printed data frame is one field short, since the index column has no heading.
  const isAlike = above.length === below.length || isCounting(above);
  const areValues = /\d|\p{L}{3}/u.test(first + other) && [...above, ...below].every((field) => SPACED.test(field));
  return above.length > 1 && isAlike && areValues ? ' ' : undefined;
}

export function splitFields(text: string, separator: string): string[] {
  if (separator === ' ') return text.trim().split(/\s+/);
  return text.replace(separator === '|' ? /^\s*\||\|$/g : /["']/g, '').split(separator);
}

/** Detects the header row and index column that pandas or a spreadsheet adds. Each count is 0 or 1. */
export function numberingOf(rows: readonly string[][]): { header: number; index: number } {
  const [top, ...others] = rows;
  const hasIndex = (some: readonly string[][]): boolean => isCounting(some.map(([first]) => first));
  // In a small matrix, 0 and 1 can look like numbering by chance.
  const hasCorner = top.length > 5 || !/^\d$/.test(top[0]);
  const labels = top.length < (others[0]?.length ?? 0) ? top : top.slice(1);
  if (hasCorner && isCounting(labels) && hasIndex(others)) return { header: 1, index: 1 };
  // Require more than four fields, since 0 1 2 3 could be floor, wall, start and exit.
  if (top.length > 4 && isCounting(top)) return { header: 1, index: 0 };
  return { header: 0, index: Number(rows.length > 4 && hasIndex(rows)) };
}

function isCounting(fields: readonly string[]): boolean {
  const numbers = fields.slice(0, SAMPLE_FIELDS).map((field) => Number.parseFloat(field));
  // A separator at the end of the row leaves an empty field.
  if (fields.at(-1) === '') numbers.pop();
  return numbers.length > 1 && [0, 1].includes(numbers[0]) && numbers.every((number, at) => number === numbers[0] + at);
}
