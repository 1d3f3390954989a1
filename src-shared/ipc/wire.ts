import { Decoder, Encoder, ExtensionCodec } from '@msgpack/msgpack';
import { MAX_CALL_BYTES, MAX_CALL_TEXT, MAX_CALL_VALUES } from './call-size';
import type { Notification, Result } from './contract';

/** What the page sends over the browser host's socket. Main checks `channel` and `request` before it uses them. */
export interface Call {
  readonly id: number;
  readonly channel: unknown;
  readonly request: unknown;
}

/** What main sends: the reply to a call, or a notification. */
export type Answer =
  { readonly id: number; readonly result: Result<unknown> } | { readonly notification: Notification };

/** The socket's address within the host's token prefix. */
export const SOCKET_PATH = 'socket';

/**
 * An array's index here is its MessagePack extension type. Both ends run on one machine, so the byte order is the same.
 */
const TYPED_ARRAYS = [
  Uint8Array,
  Uint16Array,
  Uint32Array,
  Int8Array,
  Int16Array,
  Int32Array,
  Float32Array,
  Float64Array,
];

const extensionCodec = new ExtensionCodec();
TYPED_ARRAYS.forEach((TypedArray, type) => {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof TypedArray ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : null,
    // A copy, because the bytes lie unaligned in the message, which in Node is also a Buffer. Plain bytes need none.
    decode: (bytes) => (bytes.constructor === TypedArray ? bytes : new TypedArray(new Uint8Array(bytes).buffer)),
  });
});

/** Fields that are undefined are left out, so they read as undefined again and not as null. */
export function pack(message: Call | Answer): Uint8Array<ArrayBuffer> {
  return new Encoder({ extensionCodec, ignoreUndefined: true }).encode(message);
}

/** Throws unless the bytes are one whole message. Check bytes from a page with `fitsCall` first. */
export function unpack(bytes: Uint8Array): unknown {
  return new Decoder({ extensionCodec }).decode(bytes);
}

/** A browser receives a message in one task, so a large maze in one message would stall the page. */
const PIECE_BYTES = 2 ** 19;

/** The messages that carry an answer: the answer itself or, if it is long, its length as text and then its pieces. */
export function messagesOf(bytes: Uint8Array): (Uint8Array | string)[] {
  if (bytes.length <= PIECE_BYTES) return [bytes];
  const piece = (_: unknown, at: number): Uint8Array => bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES);
  return [String(bytes.length), ...Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, piece)];
}

/** Puts those messages together again. */
export class AnswerReader {
  private long: { readonly bytes: Uint8Array; filled: number } | undefined;

  /** Undefined while the answer is not whole. */
  take(message: Uint8Array | string): Answer | undefined {
    const { long } = this;
    if (typeof message === 'string') {
      this.long = { bytes: new Uint8Array(Number(message)), filled: 0 };
      return undefined;
    }
    if (!long) return unpack(message) as Answer;
    long.bytes.set(message, long.filled);
    long.filled += message.length;
    if (long.filled < long.bytes.length) return undefined;
    this.long = undefined;
    return unpack(long.bytes) as Answer;
  }
}

/** What follows the first byte of a MessagePack value. */
interface Head {
  /** What its length counts. */
  readonly of: 'elements' | 'pairs' | 'text' | 'bytes';
  /** Either the length itself, or how many of the following bytes hold it. */
  readonly length?: number;
  readonly lengthBytes?: number;
  /** An extension names its type in one more byte. */
  readonly extension?: boolean;
}

function headOf(first: number): Head {
  if (first < 0x80 || first >= 0xe0) return { of: 'bytes' };
  if (first < 0x90) return { of: 'pairs', length: first - 0x80 };
  if (first < 0xa0) return { of: 'elements', length: first - 0x90 };
  if (first < 0xc0) return { of: 'text', length: first - 0xa0 };
  if (first < 0xc4) return { of: 'bytes' };
  if (first < 0xc7) return { of: 'bytes', lengthBytes: 1 << (first - 0xc4) };
  if (first < 0xca) return { of: 'bytes', lengthBytes: 1 << (first - 0xc7), extension: true };
  if (first < 0xd4) return { of: 'bytes', length: 1 << (first % 4) };
  if (first < 0xd9) return { of: 'bytes', length: 1 << (first - 0xd4), extension: true };
  if (first < 0xdc) return { of: 'text', lengthBytes: 1 << (first - 0xd9) };
  return { of: first < 0xde ? 'elements' : 'pairs', lengthBytes: 2 << (first % 2) };
}

/**
 * Whether the bytes are one value within the limits of a call, checked without decoding them. The decoder's own limits
 * are not enough: they apply to each array, not to their sum, and it allocates an array before reading it.
 */
export function fitsCall(bytes: Uint8Array): boolean {
  if (bytes.length > MAX_CALL_BYTES) return false;
  let [at, announced, text] = [0, 1, 0];
  for (let read = 0; read < announced; read++) {
    if (at >= bytes.length) return false;
    const { of, length = 0, lengthBytes = 0, extension } = headOf(bytes[at++]);
    const count = bytes.subarray(at, at + lengthBytes).reduce((sum, byte) => sum * 256 + byte, length);
    at += lengthBytes + (extension ? 1 : 0);
    if (of === 'elements' || of === 'pairs') announced += of === 'pairs' ? 2 * count : count;
    else at += count;
    if (of === 'text') text += count;
    if (announced > MAX_CALL_VALUES || text > MAX_CALL_TEXT) return false;
  }
  return at === bytes.length;
}
