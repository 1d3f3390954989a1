import { decode } from 'bmp-ts';
import { bufferOf } from '#main/formats/chunks';
import type { Pixels } from '#shared/drawing/pixels';
import { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import { checkPixelCount } from '../png/format';

/** The shortest file header plus info header that Windows writes. */
const HEADER_BYTES = 54;
const MAX_PALETTE = 256;

/** The zero bytes in the header size rule out a text that begins with BM. */
export function isBmp(bytes: Uint8Array): boolean {
  return bytes[0] === 0x42 && bytes[1] === 0x4d && bytes[16] === 0 && bytes[17] === 0;
}

/** 1 to 32 bits a pixel, plain or run-length coded. */
export function decodeBmp(bytes: Uint8Array): Pixels {
  const file = bufferOf(bytes);
  const isUsual = file.length >= HEADER_BYTES && file.readUInt32LE(14) >= 40 && file.readUInt32LE(46) <= MAX_PALETTE;
  if (!isUsual) throw new UserError('import.badBmp');
  const [width, height] = [file.readUInt32LE(18), Math.abs(file.readInt32LE(22))];
  checkPixelCount(width, height);
  const rgba = attempt(() => decode(file, { toRGBA: true }).data);
  if (!rgba) throw new UserError('import.badBmp');
  // Most files leave the alpha byte at zero although they are opaque.
  if (file.readUInt16LE(28) < 32 || !rgba.some((byte, at) => at % 4 === 3 && byte > 0)) {
    for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
  }
  return { width, height, rgba };
}
