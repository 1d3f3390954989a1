import { type Bitmap, BOOK_LIMITS } from '../../../src-shared/print/book';
import { UserError } from '../../../src-shared/text/user-error';
import { decodePng, isPng, type Pixels } from '../png/decode';
import { checkPixelCount } from '../png/format';
import { loadRasteriser, rasterise } from '../png/rasteriser';
import { loadKit } from '../print/typeface';

interface JpegHeader {
  readonly width: number;
  readonly height: number;
  /** As in Exif, from 1 to 8. */
  readonly orientation: number;
}

/** A JPEG is drawn so many times larger than it is kept, since the renderer skips pixels where it should average them. */
const OVERSAMPLING = 3;
/** For each Exif orientation, the matrix that sets a unit square upright. */
const UPRIGHT = [
  '1 0 0 1 0 0',
  '-1 0 0 1 1 0',
  '-1 0 0 -1 1 1',
  '1 0 0 -1 0 1',
  '0 1 1 0 0 0',
  '0 1 -1 0 1 0',
  '0 -1 -1 0 1 1',
  '0 -1 1 0 0 1',
];

/** A PNG or a JPEG, upright, on white, and no larger than print needs. */
export async function readOwnPicture(bytes: Uint8Array, name: string): Promise<Bitmap> {
  if (isPng(bytes)) return shrunk(decodePng(bytes));
  const header = jpegHeaderOf(bytes);
  if (!header) throw new UserError('book.badPicture', { name });
  const { width, height } = header;
  checkPixelCount(width, height);
  await loadRasteriser();
  const pixels = decodePng(rasterise(svgAround(bytes, header)));
  // The renderer draws nothing for a picture that it cannot decode.
  if (pixels.rgba.every((sample) => sample === 0)) throw new UserError('book.badPicture', { name });
  return shrunk(pixels);
}

function jpegHeaderOf(bytes: Uint8Array): JpegHeader | undefined {
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  // The declared type lacks this method, which reads a picture's header and no pixels.
  const reader = new (loadKit().PDFDocument)({ autoFirstPage: false, font: '' }) as unknown as {
    openImage(bytes: Buffer): JpegHeader;
  };
  try {
    const header = reader.openImage(Buffer.from(bytes));
    return header.width * header.height > 0 ? header : undefined;
  } catch {
    return undefined;
  }
}

function svgAround(jpeg: Uint8Array, { width, height, orientation }: JpegHeader): string {
  const scale = Math.min(1, (OVERSAMPLING * BOOK_LIMITS.pictureSide) / Math.max(width, height));
  const [across, down] = (orientation > 4 ? [height, width] : [width, height]).map((side) => Math.ceil(side * scale));
  const turn = `scale(${across} ${down}) matrix(${UPRIGHT[orientation - 1] ?? UPRIGHT[0]}) scale(${1 / width} ${1 / height})`;
  const address = `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}">` +
    `<image width="${width}" height="${height}" transform="${turn}" href="${address}"/></svg>`
  );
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
