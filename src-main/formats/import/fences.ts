import type { Source } from '../reader';
import { MAX_DRAWN_BYTES } from '../reader';

const FENCE = /^[ \t]{0,8}(`{3,9}|~~~)[ \t]?[\w+-]{0,20}[ \t]*$/gm;
const MAX_BLOCKS = 50;
const HEAD_BYTES = 512;

export interface Fenced {
  /** Padded with empty lines, so that line numbers in messages match the original file. */
  readonly source: Source;
  /** The line of the opening fence. */
  readonly line: number;
}

/** The code blocks of a Markdown text. An unclosed block runs to the end of the file. */
export function* fencedIn({ utf8 }: Source): Generator<Fenced> {
  if (utf8.length > MAX_DRAWN_BYTES || utf8.subarray(0, HEAD_BYTES).includes(0)) return;
  if (!utf8.includes('```') && !utf8.includes('~~~')) return;
  // In Latin-1 one character is one byte, so text offsets are also byte offsets.
  const text = utf8.toString('latin1');
  const fences = text.matchAll(FENCE);
  let [line, counted] = [1, 0];
  for (let block = 0; block < MAX_BLOCKS; block++) {
    const opening = fences.next().value;
    if (!opening) return;
    for (; counted < opening.index; counted++) if (text[counted] === '\n') line++;
    const body = utf8.subarray(opening.index + opening[0].length, fences.next().value?.index);
    const bytes = Buffer.concat([Buffer.alloc(line - 1, '\n'), body]);
    yield { source: { bytes, utf8: bytes }, line };
  }
}
