import { bufferOf } from '#main/formats/chunks';
import type { DecodedPicture, ReadOptions, Source } from '#main/formats/reader';
import type { Pixels } from '#shared/drawing/pixels';
import { UserError } from '#shared/text/user-error';
import { decodeIndexedPng, decodePng, isPng } from '../png/decode';
import { decodeBmp, isBmp } from './bmp';
import { decodeJpeg } from './jpeg';
import { checkArea, kit, pixelsOf } from './kit';
import { decodePdf, decodeSvg } from './vector';

/** A picture format whose library is loaded only when needed. */
interface Codec {
  readonly kind: string;
  readonly head: RegExp;
  decode(source: Source, options: ReadOptions): Promise<DecodedPicture>;
}

/** Editors write long comments and entities before the root of an SVG. */
const HEAD_BYTES = 8192;

const CODECS: readonly Codec[] = [
  { kind: 'JPEG', head: /^\xff\xd8\xff/, decode: ({ bytes }, { name }) => decodeJpeg(bytes, name) },
  { kind: 'GIF', head: /^GIF8[79]a/, decode: async ({ bytes }) => ({ raster: decodeGif(bytes), scale: 1 }) },
  { kind: 'WebP', head: /^RIFF.{4}WEBP/s, decode: ({ bytes }) => decodeWebp(bytes) },
  { kind: 'PDF', head: /^\s*%PDF-/, decode: ({ bytes }, { name, page }) => decodePdf(bytes, name, page) },
  { kind: 'SVG', head: /^\s*(?:<[?!].*)?<(?:\w+:)?svg[\s/>]/s, decode: ({ utf8 }, { name }) => decodeSvg(utf8, name) },
];

function codecOf({ bytes, utf8 }: Source): Codec | undefined {
  const heads = [bytes, utf8].map((file) => Buffer.from(file.subarray(0, HEAD_BYTES)).toString('latin1'));
  return CODECS.find(({ head }) => heads.some((text) => head.test(text)));
}

export async function decodeByCodec(source: Source, options: ReadOptions): Promise<DecodedPicture | undefined> {
  const codec = codecOf(source);
  if (!codec) return undefined;
  try {
    return await codec.decode(source, options);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError('import.badPicture', { name: options.name, kind: codec.kind });
  }
}

/** Decodes PNG and BMP, whose decoders are synchronous. Undefined for any other file. */
export function decodeSync(bytes: Uint8Array): DecodedPicture | undefined {
  if (isPng(bytes)) return { raster: decodeIndexedPng(bytes) ?? decodePng(bytes), scale: 1 };
  return isBmp(bytes) ? { raster: decodeBmp(bytes), scale: 1 } : undefined;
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

/** In a WebP file. */
const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

async function decodeWebp(bytes: Uint8Array): Promise<DecodedPicture> {
  checkArea(kit().imageSize(bytes));
  const decoder = await kit().startWebp(() => {});
  return { raster: pixelsOf(decoder.decode(bytes), exifOf(bufferOf(bytes))), scale: 1 };
}

function exifOf(file: Buffer): Buffer | undefined {
  for (let at = FILE_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= file.length; ) {
    const [body, length] = [at + CHUNK_HEADER_BYTES, file.readUInt32LE(at + 4)];
    if (file.toString('latin1', at, at + 4) === 'EXIF') return file.subarray(body, body + length);
    at = body + length + (length % 2);
  }
  return undefined;
}
