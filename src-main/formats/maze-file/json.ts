import { UserError } from '#shared/text/user-error';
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
