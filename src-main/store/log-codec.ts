import { promisify } from 'node:util';
import { deflateSync, inflate } from 'node:zlib';
import type { EventBatch } from '#shared/game/event-log';
import { UserError } from '#shared/text/user-error';

export const TIME_BYTES = 4;
const MAX_UNPACKED_BYTES = 2 ** 28;

/** Little-endian on every machine, since a database can move between them. */
export function wordsToBytes(words: Uint32Array): Buffer {
  const bytes = Buffer.alloc(words.length * TIME_BYTES);
  for (let at = 0; at < words.length; at++) bytes.writeUInt32LE(words[at], at * TIME_BYTES);
  return bytes;
}

export function wordsFromBytes(bytes: Buffer): Uint32Array {
  return new Uint32Array(bytes.length / TIME_BYTES).map((_, at) => bytes.readUInt32LE(at * TIME_BYTES));
}

/** Packs the codes and the gaps between their times, which compress better than the times. It blocks. */
export function packLog({ codes, times }: EventBatch): Uint8Array {
  const gaps = times.map((time, at) => time - (times[at - 1] ?? 0));
  return new Uint8Array(deflateSync(Buffer.concat([codes, wordsToBytes(gaps)])));
}

export async function unpackLog(packed: Uint8Array): Promise<EventBatch> {
  const plain = await promisify(inflate)(packed, { maxOutputLength: MAX_UNPACKED_BYTES }).catch(() => undefined);
  if (!plain || plain.length % (1 + TIME_BYTES) !== 0) throw new UserError('store.damagedRecord');
  const length = plain.length / (1 + TIME_BYTES);
  const times = wordsFromBytes(plain.subarray(length));
  for (let at = 1; at < length; at++) times[at] += times[at - 1];
  return { codes: new Uint8Array(plain.subarray(0, length)), times };
}
