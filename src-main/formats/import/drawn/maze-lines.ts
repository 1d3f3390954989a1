import type { TextFile, TextLine } from './text-file';

/** The lines of a text file that hold the maze. */
export interface MazeTextLines {
  /** Every line from the first row to the last, so that a damaged row is reported instead of skipped. */
  readonly rows: readonly TextLine[];
  /** The non-empty lines before and after the maze. */
  readonly above: readonly TextLine[];
  readonly below: readonly TextLine[];
  /** Whether the maze is the file's main content, rather than a few similar lines in prose or code. */
  readonly isMain: boolean;
}

/** This many characters are enough to classify a line. */
export const SAMPLE_LENGTH = 400;
const MAX_CAPTION_LINES = 12;
const WORDLESS = /^\s*(```.*|~~~.*|[[\](){},;\s]*)$/;

/** `isEdge` matches the first and last line of a maze, and `isRow` the lines between them. */
export function findBlock(
  { lines }: TextFile,
  isEdge: (text: string, index: number) => boolean,
  isRow: (text: string, index: number) => boolean = isEdge,
): MazeTextLines | undefined {
  const passes = (test: typeof isEdge, { text, number }: TextLine): boolean =>
    text !== '' && test(text.trimStart().slice(0, SAMPLE_LENGTH), number - 1);
  const first = lines.findIndex((line) => passes(isEdge, line));
  if (first < 0) return undefined;
  let last = lines.length - 1;
  while (!passes(isEdge, lines[last])) last--;
  const rows = lines.slice(first, last + 1);
  const [above, below] = [lines.slice(0, first), lines.slice(last + 1)].map((part) => part.filter(hasContent));
  const fitting = rows.filter((line) => passes(isRow, line)).length;
  const strange = rows.filter(hasContent).length - fitting;
  const around = above.length + below.length;
  const isMain = strange * 2 <= fitting && around <= Math.max(Math.min(MAX_CAPTION_LINES, 2 * fitting), fitting / 2);
  return { rows, above, below, isMain };
}

function hasContent({ text }: TextLine): boolean {
  return !WORDLESS.test(text.slice(0, SAMPLE_LENGTH).trimStart());
}

/** Removes the empty line after every row, which pasting from a web page often adds. */
export function singleSpaced(rows: readonly TextLine[]): readonly TextLine[] {
  const doubled = rows.length >= 5 && rows.every(({ text }, index) => index % 2 === 0 || text === '');
  return doubled ? rows.filter((_, index) => index % 2 === 0) : rows;
}

/** A text table has the same frame as a maze, but contains words and numbers. */
export function looksLikeTable({ rows }: MazeTextLines): boolean {
  return rows.filter(({ text }) => /[\p{L}\d]{2}/u.test(text)).length * 4 >= rows.length;
}
