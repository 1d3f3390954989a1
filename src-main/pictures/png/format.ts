import { zlib } from '#main/formats/zlib';
import { UserError } from '#shared/text/user-error';

export const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
export const MAX_PIXELS = 25_000_000;
/** Higher because a palette picture, such as our own export, needs one byte per pixel instead of four. */
export const MAX_INDEXED_PIXELS = 125_000_000;

/** Call it with the declared size, before any pixel is unpacked. */
export function checkPixelCount(width: number, height: number, limit = MAX_PIXELS): void {
  if (width * height > limit) throw new UserError('picture.tooLarge', { width, height, limit: limit / 1e6 });
}

export function chunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(zlib().crc32(body))]);
}

export function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
