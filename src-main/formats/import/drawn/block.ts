import type { Line, Page } from './page';

/** The part of a page that holds the maze. */
export interface Block {
  /** From the first row to the last, with whatever stands between them, so that damage is seen and not skipped. */
  readonly rows: readonly Line[];
  /** The lines around it that say something. */
  readonly above: readonly Line[];
  readonly below: readonly Line[];
  /** Whether the maze is what the file is about, and not a few lookalike lines in prose or code. */
  readonly dominant: boolean;
}

/** Enough of a line to tell what it is. */
export const SAMPLE_LENGTH = 400;
const MAX_CAPTION_LINES = 12;
const WORDLESS = /^\s*(```.*|~~~.*|[[\](){},;\s]*)$/;

/** `isEdge` tells the lines that a maze can begin and end with, `isRow` those that can stand between them. */
export function findBlock(
  { lines }: Page,
  isEdge: (text: string, index: number) => boolean,
  isRow: (text: string, index: number) => boolean = isEdge,
): Block | undefined {
  const passes = (test: typeof isEdge, { text, number }: Line): boolean =>
    text !== '' && test(text.trimStart().slice(0, SAMPLE_LENGTH), number - 1);
  const first = lines.findIndex((line) => passes(isEdge, line));
  if (first < 0) return undefined;
  let last = lines.length - 1;
  while (!passes(isEdge, lines[last])) last--;
  const rows = lines.slice(first, last + 1);
  const [above, below] = [lines.slice(0, first), lines.slice(last + 1)].map((part) => part.filter(saysSomething));
  const fitting = rows.filter((line) => passes(isRow, line)).length;
  const strange = rows.filter(saysSomething).length - fitting;
  const around = above.length + below.length;
  const dominant = strange * 2 <= fitting && around <= Math.max(Math.min(MAX_CAPTION_LINES, 2 * fitting), fitting / 2);
  return { rows, above, below, dominant };
}

function saysSomething({ text }: Line): boolean {
  return !WORDLESS.test(text.slice(0, SAMPLE_LENGTH).trimStart());
}

/** Undoes the empty line after every row that a paste from a web page or a doubled line break leaves. */
export function singleSpaced(rows: readonly Line[]): readonly Line[] {
  const doubled = rows.length >= 5 && rows.every(({ text }, index) => index % 2 === 0 || text === '');
  return doubled ? rows.filter((_, index) => index % 2 === 0) : rows;
}

/** A table has the same frame as a maze, but words and figures in it. */
export function looksLikeTable({ rows }: Block): boolean {
  return rows.filter(({ text }) => /[\p{L}\d]{2}/u.test(text)).length * 4 >= rows.length;
}
