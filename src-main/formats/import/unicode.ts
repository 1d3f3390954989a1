import { CHUNK_BYTES } from '../chunks';

const UTF8_MARK = Buffer.of(0xef, 0xbb, 0xbf);
const UTF16_BY_MARK: Readonly<Partial<Record<number, string>>> = { 65534: 'utf-16le', 65279: 'utf-16be' };

/** Text as UTF-8 without a byte order mark. Copies only if it was UTF-16; other bytes pass unchanged. */
export function toUtf8(bytes: Uint8Array): Buffer {
  const encoding = UTF16_BY_MARK[(bytes[0] << 8) | bytes[1]];
  let text = encoding ? transcode(bytes, encoding) : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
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
