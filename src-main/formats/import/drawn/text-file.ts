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
  const [first, ...pieces] = line.text.split('\t');
  let text = first;
  for (const piece of pieces) text += ' '.repeat(TAB_STOP - (text.length % TAB_STOP)) + piece;
  return { number: line.number, text };
}

export function indentOf(lines: readonly TextLine[]): number {
  return lines.reduce((least, { text }) => (text ? Math.min(least, text.search(/\S/)) : least), Infinity);
}

export function widestOf(lines: readonly TextLine[]): number {
  return lines.reduce((most, { text }) => Math.max(most, text.length), 0);
}
