import { isUtf8 } from 'node:buffer';
import type { Source } from '#main/formats/reader';

export interface TextLine {
  /** Counted from 1. */
  readonly number: number;
  /** Without trailing blanks. */
  readonly text: string;
  /** The length including trailing blanks, which may be floor. */
  readonly fullLength?: number;
}

/** A file as lines of text. A binary file has no lines. */
export interface TextFile {
  readonly lines: readonly TextLine[];
  readonly codePage?: string;
}

/** Far more than any maze has. It keeps a file of line breaks from filling the memory. */
const MAX_LINES = 200_000;
const SAMPLE_BYTES = 65_536;
const TAB_STOP = 8;
/** Terminal colours, the DOS end mark, zero-width characters and emoji style selectors. */
const INVISIBLE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,40}m|\u001a|\u200b|\ufeff|\ufe0e|\ufe0f`, 'g');
const BLANKS = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

/** Several readers inspect the same source, so it is decoded only once. */
const decoded = new WeakMap<Source, TextFile>();

export function textFileOf(source: Source): TextFile {
  const file = decoded.get(source) ?? decode(source.utf8);
  decoded.set(source, file);
  return file;
}

function decode(bytes: Buffer): TextFile {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (sample.includes(0)) return { lines: [] };
  const codePage = isUtf8(bytes) ? undefined : guessCodePage(sample);
  const text = codePage ? new TextDecoder(codePage).decode(bytes) : bytes.toString();
  const texts = text
    .replace(INVISIBLE, '')
    .replace(BLANKS, ' ')
    .split(/\r{0,2}\n|[\r\u0085\u2028]/, MAX_LINES);
  if (texts.length === MAX_LINES) return { lines: [] };
  const lines = texts.map((line, index) => ({ number: index + 1, text: line.trimEnd(), fullLength: line.length }));
  return { lines, codePage };
}

function guessCodePage(sample: Buffer): string | undefined {
  // If box strokes, blocks or emoji survive, the file is damaged UTF-8 and not in a code page.
  if (/[\u2500-\u25a0\u2b1b\u2b1c\u{1f300}-\u{1faff}]/u.test(sample.toString())) return undefined;
  let dos = 0;
  for (const byte of sample) {
    if (byte === 0xb7 || byte === 0xa0) dos--;
    else if ((byte >= 0xb0 && byte <= 0xdf) || byte === 0xfa) dos++;
  }
  return dos > 0 ? 'cp866' : 'windows-1252';
}

/** Expands tabs to spaces as an editor does, so that the columns of a drawing line up. */
export function withoutTabs(line: TextLine): TextLine {
  if (!line.text.includes('\t')) return line;
  const [first, ...parts] = line.text.split('\t');
  let text = first;
  for (const part of parts) text += ' '.repeat(TAB_STOP - (text.length % TAB_STOP)) + part;
  return { number: line.number, text };
}

export function indentOf(lines: readonly TextLine[]): number {
  return lines.reduce((least, { text }) => (text ? Math.min(least, text.search(/\S/)) : least), Infinity);
}

export function widestOf(lines: readonly TextLine[]): number {
  return lines.reduce((most, { text }) => Math.max(most, text.length), 0);
}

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
