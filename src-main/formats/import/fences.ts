import type { Source } from '../reader';
import { MAX_DRAWN_BYTES } from '../reader';

const FENCE = /^[ \t]{0,8}(`{3,9}|~~~)[ \t]?[\w+-]{0,20}[ \t]*$/gm;
const MAX_BLOCKS = 50;
const HEAD_BYTES = 512;

export interface Fenced {
  /** Begins with as many empty lines as stood above it, so that messages count lines as an editor does. */
  readonly source: Source;
  /** Of the opening fence. */
  readonly line: number;
}

/** The code blocks of a Markdown text. One that is never closed runs to the end. */
export function* fencedIn({ utf8 }: Source): Generator<Fenced> {
  if (utf8.length > MAX_DRAWN_BYTES || utf8.subarray(0, HEAD_BYTES).includes(0)) return;
  if (!utf8.includes('```') && !utf8.includes('~~~')) return;
  // Latin-1 keeps every byte as it is, whatever the code page.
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
