import { isMark } from './marks';
import type { Line } from './page';

export type Value = 'wall' | 'floor' | 'mark' | 'strange';

const VALUES = new Map<string, Value>([
  ...['1', '#', 'X', 'W', 'TRUE'].map((field): [string, Value] => [field, 'wall']),
  ...['0', '4', '.', '*', 'FALSE'].map((field): [string, Value] => [field, 'floor']),
]);
/** `maze = np.array(` or `"grid":` before the first bracket. */
const ASSIGNMENT = /^[^=:]{1,60}[=:][\w\s.(]{0,30}(?=[[{])/;
const WRAPPING = /[[\](){}"'“”‘’]/g;

export function meaningOf(field: string): Value {
  return VALUES.get(field) ?? VALUES.get(field.toUpperCase()) ?? (isMark(field) ? 'mark' : 'strange');
}

/** The fields of a line, however they are kept apart. `1.0` is `1`. */
export function fieldsOf(text: string): string[] {
  let bare = text.replace(ASSIGNMENT, '').replace(WRAPPING, '').trim();
  let end = bare.length;
  while (end > 0 && ',; \t|'.includes(bare[end - 1])) end--;
  bare = bare.slice(bare[0] === '|' ? 1 : 0, end);
  if (bare === '') return [];
  const separator = [';', '\t', ',', '|'].find((candidate) => bare.includes(candidate));
  bare = bare.replace(separator === ',' ? /(?<=\d)\.0*(e\+0+)?(?!\w)/gi : /(?<=\d)[.,]0*(e\+0+)?(?!\w)/gi, '');
  if (separator || bare.includes(' ')) bare = bare.replace(/(?<=\d)e[+-]?0+(?!\w)/gi, '');
  if (!separator) return bare.includes(' ') ? bare.split(/ +/) : bare.split('');
  const fields = bare.split(separator);
  return /\s/.test(bare) ? fields.map((field) => field.trim()) : fields;
}

/** Whether a line could be a row of a matrix, with at most a little damage. */
export function isMatrixRow(text: string): boolean {
  const fields = fieldsOf(text);
  const known = fields.filter((field) => meaningOf(field) !== 'strange');
  // Without digits or separators it is a word, or tile text.
  const telling = known.some((field) => /\d|true|false/i.test(field)) || (/[,;]/.test(text) && known.length > 1);
  if (!/\p{L}{3}/u.test(text.replace(ASSIGNMENT, '').replace(/true|false/gi, ''))) {
    return telling && known.length * 3 >= fields.length * 2;
  }
  // A word among tiles, such as NaN, is a bad value to point at and not a title to skip.
  const tiles = known.filter((field) => /^\d$/.test(field)).length;
  return fields.some((field) => field.length > 1) && tiles >= 2 && known.length * 4 >= fields.length * 3;
}

/** Gives each row a line of its own where nested lists share one. */
export function unnest(line: Line): Line[] {
  return line.text.split(/(?<=[\]}]),? ?(?=[[{])/).map((text) => ({ number: line.number, text }));
}

/** Where a field stands in its line, for a message. */
export function indexOfField(text: string, fields: readonly string[], field: number): number {
  let at = ASSIGNMENT.exec(text)?.[0].length ?? 0;
  for (const before of fields.slice(0, field)) at = text.indexOf(before, at) + before.length;
  return Math.max(0, text.indexOf(fields[field], at));
}
