import type { imageSize } from 'image-size';
import type { GifReader } from 'omggif';
import type { Pixels } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import { checkPixelCount } from '../png/format';
import { orientationOf, upright } from '../png/orientation';

interface Decoded extends Dimensions {
  readonly data: Uint8Array | Uint8ClampedArray;
}

interface Decoder {
  decode(bytes: Uint8Array, followsExif?: boolean): Decoded | null;
}

interface CodecKit {
  startJpeg(warn: (text: string) => void): Promise<Decoder>;
  startWebp(warn: (text: string) => void): Promise<Decoder>;
  readonly GifReader: typeof GifReader;
  readonly imageSize: typeof imageSize;
  readonly threadFiles: Readonly<Record<'SVG' | 'PDF', string>>;
}

/** Loaded on first use. */
export function kit(): CodecKit {
  return require('./codec-kit.cjs');
}

export function checkArea({ width, height }: Dimensions, limit?: number): void {
  checkPixelCount(width, height, limit);
  if (!(width * height > 0)) throw new RangeError('no pixels');
}

/** Applies the EXIF orientation to a decoder's result. */
export function pixelsOf(image: Decoded | null, exif: Buffer | undefined): Pixels {
  if (!image) throw new RangeError('not decoded');
  const { buffer, byteOffset, length } = image.data;
  const [rgba, width, height] = upright(new Uint8Array(buffer, byteOffset, length), image, orientationOf(exif));
  return { width, height, rgba };
}
