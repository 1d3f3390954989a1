import { UserError } from '../../../src-shared/text/user-error';
import { printable } from '../printable';
import { JsonValue } from './json-value';
import { JsonSyntaxError, skipSpace } from './scanner';

const LINE_FEED = 10;
const MAX_CHARACTER_BYTES = 4;

/** Throws a `UserError` that says where the text breaks off or goes wrong. */
export function readJson(text: Buffer, name: string): JsonValue {
  try {
    return JsonValue.of(text);
  } catch (error) {
    if (!(error instanceof JsonSyntaxError)) throw error;
    const { offset } = error;
    const { line, column } = placeOf(text, offset);
    if (isPadding(text, offset)) throw new UserError('file.truncated', { name, line });
    const [character] = text.toString('utf8', offset, offset + MAX_CHARACTER_BYTES);
    throw new UserError('file.syntax', { name, line, column, found: `'${printable(character)}'` });
  }
}

/** A file that was cut short may have gained a line end from an editor, or zeros from a crash. */
function isPadding(text: Buffer, from: number): boolean {
  return text.subarray(skipSpace(text, from)).every((byte) => byte === 0);
}

/** Counted from 1 and in characters, as editors do. */
function placeOf(text: Buffer, offset: number): { line: number; column: number } {
  let line = 1;
  let column = 1;
  for (let at = 0; at < offset; at++) {
    const continuesCharacter = (text[at] & 0xc0) === 0x80;
    if (text[at] === LINE_FEED) {
      line++;
      column = 1;
    } else if (!continuesCharacter) {
      column++;
    }
  }
  return { line, column };
}
