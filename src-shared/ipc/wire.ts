import { Decoder, Encoder, ExtensionCodec } from '@msgpack/msgpack';
import { MAX_GAME_FILE_BYTES } from '../maze/limits';
import type { Notification, Result } from './contract';

/** What the page sends over the browser host's socket. Main checks `channel` and `request` before it uses them. */
export interface Call {
  readonly id: number;
  readonly channel: unknown;
  readonly request: unknown;
}

/** What main sends back: the reply to a call, or news. */
export type Answer =
  { readonly id: number; readonly result: Result<unknown> } | { readonly notification: Notification };

/** The largest call carries a file; the rest is room for its name and the envelope. */
export const MAX_CALL_BYTES = MAX_GAME_FILE_BYTES + 2 ** 20;

/** The socket's address within the host's token prefix. */
export const SOCKET_PATH = 'socket';

/** An array's place here is its extension type on the wire. Both ends share a machine, and so a byte order. */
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
    // A copy, because the bytes lie unaligned in the message, which in Node is also a Buffer.
    decode: (bytes) => new TypedArray(new Uint8Array(bytes).buffer),
  });
});

/** Fields that are undefined are left out, so they read as undefined again and not as null. */
export function pack(message: Call | Answer): Uint8Array<ArrayBuffer> {
  return new Encoder({ extensionCodec, ignoreUndefined: true }).encode(message);
}

/** Throws if the bytes are not one whole message. */
export function unpack(bytes: Uint8Array): unknown {
  // Every element takes a byte at least, so a longer array is a lie that would only reserve memory.
  return new Decoder({ extensionCodec, maxArrayLength: bytes.length }).decode(bytes);
}
