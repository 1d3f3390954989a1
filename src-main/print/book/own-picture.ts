import type { Pixels } from '#main/formats/pixels';
import { decodeJpeg } from '#main/pictures/codecs/jpeg';
import { decodePng, isPng } from '#main/pictures/png/decode';
import type { Bitmap } from '#shared/drawing/graphics';
import { BOOK_LIMITS } from '#shared/print/book';
import { UserError } from '#shared/text/user-error';

/** Reads a PNG or a JPEG, turns it upright, puts it on white and shrinks it to the size that print needs. */
export async function readOwnPicture(bytes: Uint8Array, name: string): Promise<Bitmap> {
  if (isPng(bytes)) return shrunk(decodePng(bytes));
  try {
    return shrunk((await decodeJpeg(bytes, name)).raster);
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('book.badPicture', { name });
  }
}

/** Each pixel is the mean of those that it covers. */
function shrunk({ width: fullWidth, height: fullHeight, rgba }: Pixels): Bitmap {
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
