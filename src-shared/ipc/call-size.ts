import { MAX_GAME_FILE_BYTES } from '../maze/limits';

/** The largest call carries a file; the rest is room for its name and the envelope. */
export const MAX_CALL_BYTES = MAX_GAME_FILE_BYTES + 2 ** 20;
/** Counts keys, elements and containers. Large data travels in typed arrays, each of which counts as one value. */
export const MAX_CALL_VALUES = 10_000;
/** The total length of a request's strings and keys. */
export const MAX_CALL_TEXT = 2 ** 20;
const MAX_CALL_DEPTH = 16;

/** Adds up the size of one request. */
class RequestSize {
  values = 0;
  text = 0;
  bytes = 0;

  /** False as soon as a limit is passed, so that neither a cycle nor a sparse array is followed to its end. */
  add(value: unknown, depth: number): boolean {
    if (++this.values > MAX_CALL_VALUES || depth > MAX_CALL_DEPTH) return false;
    if (typeof value === 'string') {
      this.text += value.length;
      return this.text <= MAX_CALL_TEXT;
    }
    if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
    if (ArrayBuffer.isView(value)) {
      // A view keeps its whole buffer alive.
      this.bytes += value.buffer.byteLength;
      return this.bytes <= MAX_CALL_BYTES;
    }
    if (Array.isArray(value)) {
      for (const element of value) if (!this.add(element, depth + 1)) return false;
      return true;
    }
    // A Map or a bare buffer would hide its size, and no request holds one.
    if (Object.prototype.toString.call(value) !== '[object Object]') return false;
    return Object.keys(value).every((key) => this.add(key, depth + 1) && this.add(Reflect.get(value, key), depth + 1));
  }
}

/** About how many bytes a request holds on to. Undefined if it is past a limit. */
export function sizeOfRequest(request: unknown): number | undefined {
  const size = new RequestSize();
  return size.add(request, 0) ? size.bytes + size.text : undefined;
}
