import { printable } from '#main/formats/printable';
import type { Source } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';

/** Enough to tell a format by, even if its rows are as long as they may be. */
const HEAD_BYTES = 1 << 16;
const HEAD_LINES = 40;
/** How many lines may stand above the data. */
export const MAX_TITLE_LINES = 12;

export interface Line {
  /** Without the blanks around it and the separators after it. */
  readonly text: string;
  /** From 1, as editors count. */
  readonly number: number;
  readonly indent: number;
}

/** The lines that hold anything but blanks and separators, whatever ends them. */
export function* linesOf(utf8: Buffer): Generator<Line> {
  let number = 0;
  for (const [, piece] of utf8.toString().matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    let end = piece.length;
    // The last is the end-of-file mark of DOS.
    while (end > 0 && ' \t\u00a0,;|\x1a'.includes(piece[end - 1])) end--;
    const text = piece.slice(0, end).trimStart();
    if (text) yield { text, number, indent: end - text.length };
  }
}

export function headOf({ utf8 }: Source): Line[] {
  const head: Line[] = [];
  for (const line of linesOf(utf8.subarray(0, HEAD_BYTES))) if (head.push(line) === HEAD_LINES) break;
  return head;
}

export function unexpected(name: string, line: Line, at: number, format: string): UserError {
  const found = printable(line.text.slice(at, at + 12));
  return new UserError('import.unexpected', { name, format, found, line: line.number, column: line.indent + at + 1 });
}
