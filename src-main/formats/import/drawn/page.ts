import { isUtf8 } from 'node:buffer';
import type { Source } from '#main/formats/reader';

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  /** Without trailing blanks. */
  readonly text: string;
  /** With them, since they may be floor. */
  readonly fullLength?: number;
}

/** A file as lines of text. Binary files have none. */
export interface Page {
  readonly lines: readonly Line[];
  readonly codePage?: string;
}

/** Far more than any maze has, but it keeps a file of line breaks from filling the memory. */
const MAX_LINES = 200_000;
const SAMPLE_BYTES = 65_536;
const TAB_STOP = 8;
/** Terminal colours, the DOS end mark, zero-width characters and emoji style selectors. */
const INVISIBLE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,40}m|\u001a|\u200b|\ufeff|\ufe0e|\ufe0f`, 'g');
const BLANKS = /[\u00a0\u2000-\u200a\u202f\u3000]/g;

/** Every reader looks at the same source, which is decoded once. */
const pages = new WeakMap<Source, Page>();

export function pageOf(source: Source): Page {
  const page = pages.get(source) ?? decode(source.utf8);
  pages.set(source, page);
  return page;
}

function decode(bytes: Buffer): Page {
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
  // UTF-8 that is merely damaged still has its strokes, blocks or emoji.
  if (/[\u2500-\u25a0\u2b1b\u2b1c\u{1f300}-\u{1faff}]/u.test(sample.toString())) return undefined;
  let dos = 0;
  for (const byte of sample) {
    if (byte === 0xb7 || byte === 0xa0) dos--;
    else if ((byte >= 0xb0 && byte <= 0xdf) || byte === 0xfa) dos++;
  }
  return dos > 0 ? 'cp866' : 'windows-1252';
}

/** For drawings, in which a tab stands for the spaces that an editor shows. */
export function withoutTabs(line: Line): Line {
  if (!line.text.includes('\t')) return line;
  const [first, ...pieces] = line.text.split('\t');
  let text = first;
  for (const piece of pieces) text += ' '.repeat(TAB_STOP - (text.length % TAB_STOP)) + piece;
  return { number: line.number, text };
}

export function indentOf(lines: readonly Line[]): number {
  return lines.reduce((least, { text }) => (text ? Math.min(least, text.search(/\S/)) : least), Infinity);
}

export function widestOf(lines: readonly Line[]): number {
  return lines.reduce((most, { text }) => Math.max(most, text.length), 0);
}
