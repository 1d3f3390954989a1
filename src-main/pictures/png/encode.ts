import { zlib } from '#main/formats/zlib';
import { chunk, SIGNATURE, uint32 } from './format';

const ZLIB_HEADER = Buffer.of(0x78, 0x9c);
/** A bit depth and a colour type. */
const INDEXED = [4, 3];
const RGBA = [8, 6];
const BAND_BYTES = 1 << 20;
const ADLER_MODULUS = 65521;
/** Keeps both of the checksum's sums within 31 bits. */
const ADLER_RUN = 2048;

/** A PNG of up to 16 colours, compressed band by band, since the libraries want the whole picture in memory. */
export function* encodePng(
  width: number,
  height: number,
  palette: readonly string[],
  rows: Iterable<readonly [pixels: Uint8Array, count: number]>,
): Iterable<Uint8Array> {
  function* lines(): Iterable<Uint8Array> {
    for (const [pixels, count] of rows) {
      const line = pack(pixels);
      for (let left = count; left > 0; left--) yield line;
    }
  }
  yield* header(width, height, INDEXED);
  yield chunk('PLTE', ...palette.map((colour) => Buffer.from(colour.slice(1), 'hex')));
  yield* imageData(lines());
}

/** A PNG in full colour. Each band holds whole rows, at four bytes a pixel. */
export function* encodeColourPng(width: number, height: number, bands: Iterable<Uint8Array>): Iterable<Uint8Array> {
  function* lines(): Iterable<Uint8Array> {
    for (const band of bands) {
      for (let at = 0; at < band.length; at += 4 * width) {
        // The first byte stays zero, which says "no filter".
        const line = new Uint8Array(1 + 4 * width);
        line.set(band.subarray(at, at + 4 * width), 1);
        yield line;
      }
    }
  }
  yield* header(width, height, RGBA);
  yield* imageData(lines());
}

function header(width: number, height: number, format: readonly number[]): Uint8Array[] {
  return [SIGNATURE, chunk('IHDR', uint32(width), uint32(height), Buffer.of(...format, 0, 0, 0))];
}

/** The compressed lines, and the end of the file. */
function* imageData(lines: Iterable<Uint8Array>): Iterable<Uint8Array> {
  const { constants, deflateRawSync } = zlib();
  yield chunk('IDAT', ZLIB_HEADER);
  let checksum = 1;
  let band: Uint8Array[] = [];
  const compress = (finishFlush: number): Buffer => {
    const bytes = Buffer.concat(band);
    band = [];
    checksum = adler32(bytes, checksum);
    return deflateRawSync(bytes, { finishFlush });
  };
  for (const line of lines) {
    if (band.push(line) * line.length >= BAND_BYTES) yield chunk('IDAT', compress(constants.Z_SYNC_FLUSH));
  }
  yield chunk('IDAT', compress(constants.Z_FINISH), uint32(checksum));
  yield chunk('IEND');
}

/** Two pixels to a byte, after the zero that says "no filter". */
function pack(pixels: Uint8Array): Uint8Array {
  const line = new Uint8Array(1 + Math.ceil(pixels.length / 2));
  for (let x = 0; x < pixels.length; x++) line[1 + (x >> 1)] |= x & 1 ? pixels[x] : pixels[x] << 4;
  return line;
}

function adler32(bytes: Uint8Array, before: number): number {
  let low = before & 0xffff;
  let high = before >>> 16;
  for (let at = 0; at < bytes.length; ) {
    for (const end = Math.min(bytes.length, at + ADLER_RUN); at < end; at++) {
      low += bytes[at];
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return high * 0x10000 + low;
}
