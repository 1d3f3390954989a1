import { joinChunks } from '#main/formats/chunks';
import { decodePicture } from '#main/pictures/codecs/decode-picture';
import { decodeJpeg } from '#main/pictures/codecs/jpeg';
import { resampled } from '#main/pictures/figure/resample';
import { decodePng, isPng } from '#main/pictures/png/decode';
import { encodeColourPng } from '#main/pictures/png/encode';
import type { Bitmap } from '#shared/drawing/graphics';
import type { Pixels, Raster } from '#shared/drawing/pixels';
import { BOOK_LIMITS } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';

/** Reads a PNG or a JPEG, turns it upright, puts it on white and shrinks it to the size that print needs. */
export async function readOwnPicture(bytes: Uint8Array, name: string): Promise<Bitmap> {
  if (isPng(bytes)) return printedBitmap(decodePng(bytes));
  try {
    return printedBitmap((await decodeJpeg(bytes, name)).raster);
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('book.badPicture', { name });
  }
}

/** Reads a picture of any format, and keeps it as a small PNG. Its transparency stays, since it shows the figure. */
export async function readArt(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  const raster = await decodeArt(bytes, name);
  const scale = Math.min(1, BOOK_LIMITS.art.side / Math.max(raster.width, raster.height));
  const [width, height] = [raster.width, raster.height].map((side) => Math.max(1, Math.round(side * scale)));
  const { rgba } = resampled(raster, { x: 0, y: 0, width: raster.width, height: raster.height }, { width, height });
  if (rgba.every((sample, at) => sample === rgba[at % 4])) throw new UserError('book.blankArt', { name });
  return joinChunks(encodeColourPng(width, height, [rgba]));
}

/** Every error names the file, since it is one of many. */
async function decodeArt(bytes: Uint8Array, name: string): Promise<Raster> {
  try {
    return await decodePicture(bytes, name);
  } catch (error) {
    if (!(error instanceof UserError) || error.message.includes(name)) throw error;
    throw new UserError('book.badArt', { name, reason: error.message });
  }
}

/** Lays the pixels on white and shrinks them. Each is the mean of those that it covers. */
export function printedBitmap({ width: fullWidth, height: fullHeight, rgba }: Pixels): Bitmap {
  const scale = Math.min(1, BOOK_LIMITS.pictureSide / Math.max(fullWidth, fullHeight));
  const [width, height] = [fullWidth, fullHeight].map((side) => Math.max(1, Math.round(side * scale)));
  const ink = new Float64Array(3 * width * height);
  const counts = new Uint32Array(width * height);
  for (let y = 0, from = 0; y < fullHeight; y++) {
    const row = width * Math.floor((y * height) / fullHeight);
    for (let x = 0; x < fullWidth; x++, from += 4) {
      const to = row + Math.floor((x * width) / fullWidth);
      counts[to]++;
      for (let channel = 0; channel < 3; channel++)
        ink[3 * to + channel] += (255 - rgba[from + channel]) * rgba[from + 3];
    }
  }
  const samples = Uint8Array.from(ink, (sum, at) => 255 - Math.round(sum / 255 / counts[Math.floor(at / 3)]));
  return { width, height, channels: 3, samples };
}
