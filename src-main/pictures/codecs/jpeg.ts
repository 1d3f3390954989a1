import { bufferOf } from '#main/formats/chunks';
import type { Pixels } from '#shared/drawing/pixels';
import type { Dimensions } from '#shared/grid/area';
import { MAX_PIXELS } from '../png/format';
import { checkArea, kit, pixelsOf } from './kit';
import { renderInThread } from './render-thread';

interface Header extends Dimensions {
  readonly channels: number;
  readonly exif?: Buffer;
  /** The byte offset of the first scan. */
  readonly scan: number;
}

const MAX_JPEG_PIXELS = 125_000_000;
/** A 50-megapixel phone photo fits into this at half its width and height. */
const REDUCED_AREA = 13e6;
/** The pixel limit already bounds the work for any normal JPEG, so the time limit can be generous. */
const SECONDS = 60;

const MARKER = 0xff;
const START_OF_SCAN = 0xda;
const APP1 = 0xe1;
/** The start-of-frame markers of baseline, extended and progressive JPEG. */
const FRAMES = [0xc0, 0xc1, 0xc2];
const END_OF_IMAGE = Buffer.of(MARKER, 0xd9);
/** By the number of channels. A JPEG holds CMYK inverted, as Photoshop writes it and browsers expect it. */
const COLOUR_SPACES: Readonly<Record<number, string>> = {
  1: '/DeviceGray',
  3: '/DeviceRGB',
  4: '/DeviceCMYK /Decode [1 0 1 0 1 0 1 0]',
};

/** Applies the EXIF orientation. A picture above `MAX_PIXELS` is shrunk by the whole factor `scale`. */
export async function decodeJpeg(bytes: Uint8Array, name: string): Promise<{ raster: Pixels; scale: number }> {
  const file = bufferOf(bytes);
  const header = headerOf(file);
  checkArea(header, MAX_JPEG_PIXELS);
  const area = header.width * header.height;
  const scale = area > MAX_PIXELS ? Math.ceil(Math.sqrt(area / REDUCED_AREA)) : 1;
  if (scale === 1 && header.channels !== 4) return { raster: await decodeByMozJpeg(file, header), scale };

  // Use PDFium, which shrinks row by row. This MozJPEG build lacks CMYK and holds the whole picture twice.
  if (!file.includes(END_OF_IMAGE, header.scan)) throw new RangeError('cut off');
  const pdf = pdfAround(file, header, scale);
  const { width, height, rgba } = await renderInThread('PDF', { pdf, zoom: 1 }, name, SECONDS);
  return { raster: pixelsOf({ width, height, data: rgba }, header.exif), scale };
}

async function decodeByMozJpeg(file: Buffer, { exif }: Header): Promise<Pixels> {
  let isCutOff = false;
  const decoder = await kit().startJpeg((warning) => {
    isCutOff ||= /premature end/i.test(warning);
  });
  const image = decoder.decode(file, false);
  // Refuse a truncated file, whose missing rows the library would fill with grey.
  return pixelsOf(isCutOff ? null : image, exif);
}

/** Parsed here because `image-size` is misled by fill bytes and omits the channel count. Throws if truncated. */
function headerOf(file: Buffer): Header {
  if (file.readUInt16BE(0) !== 0xffd8) throw new RangeError('no JPEG');
  let frame: Buffer | undefined;
  let exif: Buffer | undefined;
  let at = 2;
  for (;;) {
    // Decoders skip fill bytes, and anything else that stands before a marker.
    while (file.readUInt8(at) !== MARKER || file[at + 1] === MARKER || file[at + 1] === 0) at++;
    const kind = file[at + 1];
    if (kind === START_OF_SCAN) break;
    const end = at + 2 + file.readUInt16BE(at + 2);
    if (FRAMES.includes(kind)) frame ??= file.subarray(at + 4, end);
    if (kind === APP1 && file.toString('latin1', at + 4, at + 8) === 'Exif') exif ??= file.subarray(at + 4, end);
    at = end;
  }
  if (frame?.[0] !== 8 || !COLOUR_SPACES[frame[5]]) throw new RangeError('rare kind');
  return { height: frame.readUInt16BE(1), width: frame.readUInt16BE(3), channels: frame[5], exif, scan: at };
}

/** Wraps the JPEG in a one-page PDF with one point per output pixel. PDFium needs no cross-reference table. */
function pdfAround(jpeg: Buffer, { width, height, channels }: Header, scale: number): Buffer {
  const [across, down] = [Math.ceil(width / scale), Math.ceil(height / scale)];
  const content = `${across} 0 0 ${down} 0 0 cm /Photo Do`;
  const before = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 ${across} ${down}] /Contents 4 0 R
/Resources << /XObject << /Photo 5 0 R >> >> >> endobj
4 0 obj << /Length ${content.length} >> stream\n${content}\nendstream endobj
5 0 obj << /Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent 8 /ColorSpace ${COLOUR_SPACES[channels]}
/Filter /DCTDecode /Length ${jpeg.length} >> stream\n`;
  const after = '\nendstream endobj\ntrailer << /Root 1 0 R >>\n%%EOF';
  return Buffer.concat([Buffer.from(before), jpeg, Buffer.from(after)]);
}
