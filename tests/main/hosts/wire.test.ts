import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { AnswerReader, type Call, messagesOf, pack, unpack } from '#shared/ipc/wire';

/** Through a Buffer at an odd offset, as a socket in Node may deliver it. */
function carried<Value>(request: Value): Value {
  const bytes = Buffer.concat([Buffer.alloc(1), pack({ id: 1, channel: 'any', request })]).subarray(1);
  return (unpack(bytes) as Call).request as Value;
}

test.each([
  Uint8Array.of(1, 2, 255),
  new Uint8Array(0),
  Uint16Array.of(1, 65535),
  Uint32Array.of(0, 1, 2 ** 32 - 1),
  Uint32Array.of(1, 2, 3, 4).subarray(1, 3),
  Int32Array.of(-1, 7),
  Float64Array.of(0.1),
])('%o arrives as a copy with a buffer of its own', (array) => {
  const { copy } = carried({ copy: array });
  expect(copy).toStrictEqual(array.slice());
  expect([copy.byteOffset, copy.buffer.byteLength]).toEqual([0, array.byteLength]);
});

test('a Buffer arrives as a plain Uint8Array', () => {
  expect(carried<Uint8Array>(Buffer.from([4, 5])).constructor).toBe(Uint8Array);
});

test('undefined and null stay apart, and texts and numbers are unchanged', () => {
  const rest = { nothing: null, seed: '18446744073709551615', name: 'Лабиринт', numbers: [-1, 0.5, 2 ** 40] };
  expect(carried({ missing: undefined, ...rest })).toStrictEqual(rest);
});

test('a message that is cut short is refused', () => {
  expect(() => unpack(pack({ id: 1, channel: 'any', request: new Uint32Array(9) }).subarray(0, -1))).toThrow();
});

test.each([10, 2 ** 19 - 30, 2 ** 19, 3_000_000])(
  'an answer with %i bytes comes whole in short messages, and so does the next',
  (length) => {
    const value = { cells: new Uint8Array(length).map((_, at) => at % 251), times: Uint32Array.of(1, 2) };
    const messages = [1, 2].flatMap((id) => messagesOf(pack({ id, result: { ok: true, value } })));
    expect(Math.max(...messages.map((message) => message.length))).toBeLessThanOrEqual(2 ** 19);
    const reader = new AnswerReader();
    const answers = messages.flatMap((message) => reader.take(message) ?? []);
    expect(
      isDeepStrictEqual(
        answers,
        [1, 2].map((id) => ({ id, result: { ok: true, value } })),
      ),
    ).toBe(true);
  },
);
