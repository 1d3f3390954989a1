import type { imageSize } from 'image-size';
import type { GifReader } from 'omggif';
import { UserError } from '../../../../../src-shared/text/user-error';
import { decodeIndexedPng, decodePng, isPng, type Pixels } from '../../../png/decode';
import { checkPixelCount } from '../../../png/format';
import { loadRasteriser, pixelsOfSvg } from '../../../png/rasteriser';
import { loadKit as loadFonts } from '../../../print/typeface';
import type { DecodedPicture, ReadOptions, Source } from '../../../reader';
import { decodeBmp, isBmp } from './bmp';

interface Decoder {
  decode(bytes: Uint8Array, followsExif?: boolean): { width: number; height: number; data: Uint8ClampedArray } | null;
}

interface CodecKit {
  startJpeg(warn: (text: string) => void): Promise<Decoder>;
  startWebp(warn: (text: string) => void): Promise<Decoder>;
  readonly GifReader: typeof GifReader;
  readonly imageSize: typeof imageSize;
}

/** A kind of picture whose library is loaded only when such a file comes. */
interface Codec {
  readonly kind: string;
  readonly head: RegExp;
  decode(source: Source, name: string): Promise<Pixels>;
}

/** Editors write long comments and entities before the root of an SVG. */
const HEAD_BYTES = 8192;
const MAX_SVG_BYTES = 16 * 2 ** 20;
/** In pixels: a small drawing is enlarged up to this side, and a large one reduced to this area. */
const SVG_SIDE = 1600;
const SVG_AREA = 12e6;

const CODECS: readonly Codec[] = [
  { kind: 'JPEG', head: /^\xff\xd8\xff/, decode: ({ bytes }) => decodeJpeg(bytes) },
  { kind: 'GIF', head: /^GIF8[79]a/, decode: async ({ bytes }) => decodeGif(bytes) },
  { kind: 'WebP', head: /^RIFF.{4}WEBP/s, decode: ({ bytes }) => decodeWebp(bytes) },
  { kind: 'SVG', head: /^\s*(?:<[?!].*)?<(?:\w+:)?svg[\s/>]/s, decode: ({ utf8 }, name) => decodeSvg(utf8, name) },
];

function codecOf({ bytes, utf8 }: Source): Codec | undefined {
  const heads = [bytes, utf8].map((file) => Buffer.from(file.subarray(0, HEAD_BYTES)).toString('latin1'));
  return CODECS.find(({ head }) => heads.some((text) => head.test(text)));
}

/** Undefined for a file that is no JPEG, GIF, WebP or SVG. */
export async function decodeByCodec(source: Source, { name }: ReadOptions): Promise<DecodedPicture | undefined> {
  const codec = codecOf(source);
  if (!codec) return undefined;
  try {
    return { raster: await codec.decode(source, name), scale: 1 };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('import.badPicture', { name, kind: codec.kind });
  }
}

/** A PNG or a BMP, which need no waiting. Undefined for any other file. */
export function decodeAtOnce(bytes: Uint8Array): DecodedPicture | undefined {
  if (isPng(bytes)) return { raster: decodeIndexedPng(bytes) ?? decodePng(bytes), scale: 1 };
  return isBmp(bytes) ? { raster: decodeBmp(bytes), scale: 1 } : undefined;
}

function kit(): CodecKit {
  return require('./codec-kit.cjs');
}

function checkArea({ width, height }: { width: number; height: number }): void {
  checkPixelCount(width, height);
  if (!(width * height > 0)) throw new RangeError('no pixels');
}

async function decodeJpeg(bytes: Uint8Array): Promise<Pixels> {
  checkArea(kit().imageSize(bytes));
  let isCutOff = false;
  const decoder = await kit().startJpeg((warning) => {
    isCutOff ||= /premature end/i.test(warning);
  });
  const image = decoder.decode(bytes, true);
  // The library would fill the missing rows with grey.
  return pixelsOf(isCutOff ? null : image);
}

async function decodeWebp(bytes: Uint8Array): Promise<Pixels> {
  checkArea(kit().imageSize(bytes));
  return pixelsOf((await kit().startWebp(() => {})).decode(bytes));
}

function pixelsOf(image: ReturnType<Decoder['decode']>): Pixels {
  if (!image) throw new RangeError('not decoded');
  const { width, height, data } = image;
  return { width, height, rgba: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

/** The first frame. */
function decodeGif(bytes: Uint8Array): Pixels {
  const reader = new (kit().GifReader)(bytes);
  const { width, height } = reader;
  checkArea(reader);
  checkArea(reader.frameInfo(0));
  const rgba = new Uint8Array(4 * width * height);
  reader.decodeAndBlitFrameRGBA(0, rgba);
  return { width, height, rgba };
}

async function decodeSvg(utf8: Buffer, name: string): Promise<Pixels> {
  if (utf8.length > MAX_SVG_BYTES) {
    throw new UserError('import.tooBig', { name, format: 'SVG', limit: MAX_SVG_BYTES / 2 ** 20 });
  }
  // Browsers do without the namespace in a page, so drawings cut from one lack it.
  const text = utf8.toString().trimStart();
  const svg = /\sxmlns\s*=/.test(text) ? text : text.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  await loadRasteriser();
  const zoomFor = (width: number, height: number): number =>
    Math.min(Math.max(1, Math.floor(SVG_SIDE / Math.max(width, height))), Math.sqrt(SVG_AREA / (width * height)));
  return pixelsOfSvg(svg, svg.includes('<text') ? [loadFonts().regular] : [], zoomFor, checkEmbedded);
}

/** The renderer would unpack the pictures within an SVG at whatever size they declare. */
function checkEmbedded(plainSvg: string): void {
  for (const [, data] of plainSvg.matchAll(/href="data:[^,"]*,([^"]*)"/g)) {
    const bytes = Buffer.from(data, 'base64');
    const size = kit().imageSize(bytes);
    if (size.type === 'svg') checkEmbedded(bytes.toString());
    else checkArea(size);
  }
}
