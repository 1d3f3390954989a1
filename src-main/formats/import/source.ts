import { UserError } from '#shared/text/user-error';
import { bufferOf, CHUNK_BYTES } from '../chunks';
import { MAX_DRAWN_BYTES, type Source } from '../reader';

const UTF8_MARK = Buffer.of(0xef, 0xbb, 0xbf);
const UTF16_BY_MARK: Readonly<Partial<Record<number, string>>> = { 65534: 'utf-16le', 65279: 'utf-16be' };

/** Text as UTF-8 without a byte order mark. Copies only if it was UTF-16; other bytes pass unchanged. */
export function toUtf8(bytes: Uint8Array): Buffer {
  const encoding = UTF16_BY_MARK[(bytes[0] << 8) | bytes[1]];
  let text = encoding ? transcode(bytes, encoding) : bufferOf(bytes);
  // Some tools add a byte order mark even if there already is one.
  while (UTF8_MARK.equals(text.subarray(0, UTF8_MARK.length))) text = text.subarray(UTF8_MARK.length);
  return text;
}

/** Converts in chunks, so that the whole text is never held as a string too. */
function transcode(bytes: Uint8Array, encoding: string): Buffer {
  const decoder = new TextDecoder(encoding);
  // Allocate for the worst case of three bytes for two. Pages that are never written use no memory.
  const text = Buffer.alloc(Math.ceil(1.5 * bytes.length));
  let size = 0;
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    size += text.write(decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true }), size);
  }
  return text.subarray(0, size);
}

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

/** File signatures, in hexadecimal. */
const BINARY_KINDS: readonly (readonly [kind: string, advice: 'picture' | 'photograph' | 'archive', head: RegExp])[] = [
  ['TIFF', 'picture', /^(49492a00|4d4d002a)/],
  ['HEIC/AVIF', 'photograph', /^0000.{4}66747970(6865|6d69|6176)/],
  ['ZIP', 'archive', /^504b0304/],
  ['gzip', 'archive', /^1f8b08/],
  ['7z', 'archive', /^377abcaf/],
  ['RAR', 'archive', /^526172211a/],
];

/** Gives a helpful error for file types that people may try, but that cannot be read. */
export function refuseOtherKinds({ bytes, utf8 }: Source, name: string): void {
  const hex = Buffer.from(bytes.subarray(0, 16)).toString('hex');
  for (const [kind, advice, head] of BINARY_KINDS) {
    if (head.test(hex)) throw new UserError(`import.other.${advice}`, { name, kind });
  }
  const text = utf8.toString('utf8', 0, HEAD_BYTES).trimStart();
  if (/^version [\d.]+\s+\d+\s+\S+\.map\s/i.test(text)) throw new UserError('import.other.scenario', { name });
}
