import { UserError } from '#shared/text/user-error';
import { CHUNK_BYTES } from '../chunks';
import { printable } from '../printable';

/** Allows twice the hazards of the largest maze. Without a limit, `JSON.parse` could run out of memory and crash. */
const MAX_WEIGHT = 20_000_000;
const EXCERPT_LENGTH = 40;
/** The end of the one `JSON.parse` error message that reports a bad character without its position. */
const ERROR_WITHOUT_POSITION = 'is not valid JSON';

/** Throws a `UserError` that says where the text breaks off or goes wrong. */
export function parseJson(text: string, name: string): unknown {
  if (hasTooManyValues(text)) throw new UserError('file.tooManyValues', { name });
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const offset = offsetOf(error.message, text);
    const line = 1 + count(text.slice(0, offset), '\n');
    // A file that was cut short may have gained a line end from an editor, or zeros from a crash.
    if (/^[ \t\r\n]*\0*$/.test(text.slice(offset))) throw new UserError('file.truncated', { name, line });
    const before = text.slice(text.slice(0, offset).lastIndexOf('\n') + 1, offset);
    const column = 1 + before.replace(/[\ud800-\udbff]/g, '').length;
    const [character] = text.slice(offset, offset + 2);
    throw new UserError('file.syntax', { name, line, column, found: `'${printable(character)}'` });
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks up a member by its exact name, or else by the same name in any letter case. */
export function memberOf(value: unknown, name: string): unknown {
  if (!isObject(value)) return undefined;
  const isAlike = (key: string): boolean => key.toLowerCase() === name.toLowerCase();
  return value[name in value ? name : (Object.keys(value).find(isAlike) ?? name)];
}

/** Returns a short, printable excerpt of any value for an error message. */
export function excerptOf(value: unknown): string {
  let parts = 0;
  const shallow = (_: string, part: unknown): unknown => (parts++ > EXCERPT_LENGTH ? undefined : part);
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value, shallow);
  return printable(text.slice(0, EXCERPT_LENGTH)) + (text.length > EXCERPT_LENGTH ? '…' : '');
}

/** A list or an object counts as two values, because it takes more memory. */
function hasTooManyValues(text: string): boolean {
  return count(text, ',') + 2 * (count(text, '[') + count(text, '{')) > MAX_WEIGHT;
}

function count(text: string, character: string): number {
  let found = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) found++;
  return found;
}

/** Finds the first bad character. If the message has no position, bisects for the shortest prefix that fails. */
function offsetOf(errorMessage: string, text: string): number {
  if (!errorMessage.endsWith(ERROR_WITHOUT_POSITION))
    return Number(/position (\d+)/.exec(errorMessage)?.[1] ?? text.length);
  let [passes, fails] = [0, text.length];
  while (fails - passes > 1) {
    const middle = (passes + fails) >>> 1;
    if (hasUnexpectedCharacter(text.slice(0, middle))) fails = middle;
    else passes = middle;
  }
  return passes;
}

function hasUnexpectedCharacter(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return String(error).endsWith(ERROR_WITHOUT_POSITION);
  }
}

/** The fields that make a file large, each with the character in which its items end. */
const ITEM_ENDS = { cells: '"', monsters: ']', traps: ']' };

/** Parses a list one slice at a time. Parsing the largest maze's lists at once would take 500 MiB more. */
export class LongList implements Iterable<unknown> {
  constructor(
    private readonly items: Buffer,
    private readonly itemEnd: string,
  ) {}

  *[Symbol.iterator](): Iterator<unknown> {
    const { items } = this;
    for (let from = 0, to = 0; from <= items.length; from = to + 1) {
      to = items.indexOf(`${this.itemEnd},`, from + CHUNK_BYTES) + 1 || items.length;
      const slice = parseJson(`[${items.toString('utf8', from, to)}]`, '') as unknown[];
      if (slice.length === 0) throw new SyntaxError('A comma ends the list');
      yield* slice;
    }
  }
}

/**
 * Parses a file, leaving its long lists as unparsed `LongList`s. Returns undefined if it has no long list. The lists
 * are located by a guess, and a wrong guess throws, either here or when the list is read.
 */
export function parseAroundLongLists(file: Buffer): unknown {
  const lists = Object.entries(ITEM_ENDS)
    .map(([field, itemEnd]) => {
      const from = file.indexOf('[', file.indexOf(`"${field}"`)) + 1;
      const to = field === 'cells' ? file.indexOf(']', from) : file.lastIndexOf(']', file.indexOf('"', from));
      return { field, itemEnd, from, to, token: Math.random() };
    })
    .filter(({ field, from, to }) => to - from > CHUNK_BYTES && file.includes(`"${field}"`))
    .sort((a, b) => a.from - b.from);
  if (lists.length === 0) return undefined;
  const parts = lists.map(({ from, token }, at) => file.toString('utf8', lists[at - 1]?.to ?? 0, from) + token);
  const root = parseJson(parts.join('') + file.toString('utf8', lists[lists.length - 1].to), '');
  for (const { field, itemEnd, from, to, token } of lists) {
    if (!isObject(root) || JSON.stringify(root[field]) !== `[${token}]`) throw new SyntaxError('Not the list');
    root[field] = new LongList(file.subarray(from, to), itemEnd);
  }
  return root;
}
