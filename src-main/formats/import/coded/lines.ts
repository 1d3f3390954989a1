import { printable } from '#main/formats/printable';
import type { Source } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import type { TextLine } from '../drawn/text-file';

/** Enough to detect a format, even one with the longest rows allowed. */
const HEAD_BYTES = 1 << 16;
const HEAD_LINES = 40;
export const MAX_TITLE_LINES = 12;

/** Its text has no surrounding blanks and no trailing separators. */
export type DataLine = TextLine & { readonly indent: number };

/** Skips lines that hold only blanks and separators. Accepts LF, CR and CRLF. */
export function* linesOf(utf8: Buffer): Generator<DataLine> {
  let number = 0;
  for (const [, piece] of utf8.toString().matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    let end = piece.length;
    // \x1a is the end-of-file mark of DOS.
    while (end > 0 && ' \t\u00a0,;|\x1a'.includes(piece[end - 1])) end--;
    const text = piece.slice(0, end).trimStart();
    if (text) yield { text, number, indent: end - text.length };
  }
}

export function headOf({ utf8 }: Source): DataLine[] {
  const head: DataLine[] = [];
  for (const line of linesOf(utf8.subarray(0, HEAD_BYTES))) if (head.push(line) === HEAD_LINES) break;
  return head;
}

export function unexpectedText(name: string, line: DataLine, at: number, format: string): UserError {
  const found = printable(line.text.slice(at, at + 12));
  return new UserError('import.unexpected', { name, format, found, line: line.number, column: line.indent + at + 1 });
}
