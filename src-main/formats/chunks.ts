/** Large enough that the cost of a write call does not count, small enough that its memory does not. */
export const CHUNK_BYTES = 1 << 16;

/** Gathers many short texts into chunks of UTF-8. */
export function* encodeInChunks(texts: Iterable<string>): Iterable<Uint8Array> {
  const encoder = new TextEncoder();
  let pending = '';
  for (const text of texts) {
    pending += text;
    if (pending.length < CHUNK_BYTES) continue;
    yield encoder.encode(pending);
    pending = '';
  }
  if (pending) yield encoder.encode(pending);
}

/** Does without `Buffer`, which the library does not have in a browser. */
export function joinChunks(chunks: Iterable<Uint8Array>): Uint8Array {
  const all = [...chunks];
  const bytes = new Uint8Array(all.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of all) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** The same bytes, without a copy. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
