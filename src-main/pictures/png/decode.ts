import { deflateSync, inflateSync } from 'node:zlib';
import { decode } from 'fast-png';
import { bufferOf } from '#main/formats/chunks';
import type { IndexedPixels, Pixels } from '#shared/drawing/pixels';
import { UserError } from '#shared/text/user-error';
import { attempt } from '#shared/util/attempt';
import { checkPixelCount, chunk, MAX_INDEXED_PIXELS, MAX_PIXELS, SIGNATURE } from './format';
import { orientationOf, upright } from './orientation';

const HEADER_BYTES = 13;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

interface PngChunks {
  readonly header: Buffer;
  readonly palette?: Buffer;
  readonly transparency?: Buffer;
  readonly exif?: Buffer;
  readonly data: readonly Buffer[];
}

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length));
}

/** Handles every bit depth, palettes, transparency and interlacing, and applies the EXIF orientation. */
export function decodePng(bytes: Uint8Array): Pixels {
  const chunks = chunksOf(bytes);
  const pixels = decodeWith(chunks, MAX_PIXELS, (reader) => reader.readColours());
  const [rgba, width, height] = upright(pixels.rgba, pixels, orientationOf(chunks.exif));
  return { width, height, rgba };
}

/** Undefined if the picture has no palette. */
export function decodeIndexedPng(bytes: Uint8Array): IndexedPixels | undefined {
  const chunks = chunksOf(bytes);
  if (chunks.header[9] !== INDEXED) return undefined;
  const pixels = decodeWith(chunks, MAX_INDEXED_PIXELS, (reader) => reader.readIndices());
  const [indices, width, height] = upright(pixels.indices, pixels, orientationOf(chunks.exif));
  return { width, height, palette: pixels.palette, indices };
}

function decodeWith<Result>(chunks: PngChunks, maxPixels: number, read: (reader: PngReader) => Result): Result {
  const width = chunks.header.readUInt32BE(0);
  const height = chunks.header.readUInt32BE(4);
  checkPixelCount(width, height, maxPixels);
  const pixels = width * height > 0 && attempt(() => read(new PngReader(chunks, width, height)));
  if (!pixels) throw new UserError('picture.damaged');
  return pixels;
}

/** Receives each pixel's index in reading order and its raw channel values. */
type PixelVisitor = (pixel: number, samples: Uint16Array) => void;

/** The first pixel of an interlacing pass, and the steps between its pixels. */
type PassLayout = readonly [left: number, top: number, across: number, down: number];

type Pass = { readonly layout: PassLayout } & Readonly<Record<'columns' | 'rows' | 'bytes', number>>;

const WHOLE: readonly PassLayout[] = [[0, 0, 1, 1]];
const ADAM7: readonly PassLayout[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const INDEXED = 3;
const CHANNELS_BY_COLOUR_TYPE: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/**
 * No library keeps our limits by itself. @jsquash/png always expands to RGBA: a palette picture of 121 million pixels
 * takes 1335 MiB there, and 470 MiB here. fast-png inflates without limit and misreads interlaced pictures below 8 bits.
 * So we inflate here, up to the declared size, and give fast-png each pass only to undo the row filters.
 */
class PngReader {
  private readonly depth: number;
  private readonly channels: number;

  constructor(
    private readonly chunks: PngChunks,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.depth = chunks.header[8];
    this.channels = CHANNELS_BY_COLOUR_TYPE[chunks.header[9]];
    if (!this.channels || this.depth > 16) throw new RangeError('pixel format');
  }

  readColours(): Pixels {
    const { width, height } = this;
    const rgba = new Uint8Array(width * height * 4);
    this.read((pixel, samples) => this.setPixel(rgba, 4 * pixel, samples));
    return { width, height, rgba };
  }

  readIndices(): IndexedPixels {
    const { width, height } = this;
    const colours = Math.min(256, Math.floor((this.chunks.palette?.length ?? 0) / 3));
    const palette = new Uint8Array(4 * colours);
    for (let index = 0; index < colours; index++) this.setPixel(palette, 4 * index, Uint16Array.of(index));
    const indices = new Uint8Array(width * height);
    this.read((pixel, samples) => {
      if (samples[0] >= colours) throw new RangeError('palette index');
      indices[pixel] = samples[0];
    });
    return { width, height, palette, indices };
  }

  private read(visit: PixelVisitor): void {
    const { header, data } = this.chunks;
    const passes = (header[12] ? ADAM7 : WHOLE)
      .map((layout) => this.measure(layout))
      .filter((pass) => pass.columns > 0 && pass.rows > 0);
    const size = passes.reduce((sum, pass) => sum + pass.bytes, 0);
    let rest = inflateSync(Buffer.concat(data), { maxOutputLength: size });
    if (rest.length !== size) throw new RangeError('missing rows');
    for (const pass of passes) {
      this.visitPass(pass, decode(wrapRows(header, pass.columns, pass.rows, rest.subarray(0, pass.bytes))).data, visit);
      rest = rest.subarray(pass.bytes);
    }
  }

  private measure(layout: PassLayout): Pass {
    const [left, top, across, down] = layout;
    const columns = Math.ceil((this.width - left) / across);
    const rows = Math.ceil((this.height - top) / down);
    return { layout, columns, rows, bytes: rows * (1 + Math.ceil((columns * this.channels * this.depth) / 8)) };
  }

  private visitPass({ layout, columns, rows }: Pass, data: ArrayLike<number>, visit: PixelVisitor): void {
    const [left, top, across, down] = layout;
    const { depth, channels } = this;
    const samples = new Uint16Array(channels);
    const rowLength = data.length / rows;
    for (let y = 0; y < rows; y++) {
      const row = y * rowLength;
      for (let x = 0; x < columns; x++) {
        if (depth < 8)
          samples[0] = (data[row + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
        else for (let channel = 0; channel < channels; channel++) samples[channel] = data[row + x * channels + channel];
        visit((top + y * down) * this.width + left + x * across, samples);
      }
    }
  }

  private setPixel(rgba: Uint8Array, at: number, samples: Uint16Array): void {
    const { channels } = this;
    const { header, palette, transparency } = this.chunks;
    if (header[9] === INDEXED) {
      const index = samples[0];
      if (!palette || 3 * index + 2 >= palette.length) throw new RangeError('palette index');
      for (let part = 0; part < 3; part++) rgba[at + part] = palette[3 * index + part];
      rgba[at + 3] = transparency?.[index] ?? 255;
      return;
    }
    const full = (1 << this.depth) - 1;
    for (let part = 0; part < 3; part++) rgba[at + part] = (samples[channels < 3 ? 0 : part] * 255) / full;
    if (channels % 2 === 0) rgba[at + 3] = (samples[channels - 1] * 255) / full;
    else rgba[at + 3] = transparency && isColour(transparency, samples) ? 0 : 255;
  }
}

function isColour(key: Buffer, samples: Uint16Array): boolean {
  return key.length === 2 * samples.length && samples.every((sample, at) => sample === key.readUInt16BE(2 * at));
}

function chunksOf(bytes: Uint8Array): PngChunks {
  if (!isPng(bytes)) throw new UserError('picture.notPng');
  const file = bufferOf(bytes);
  const found: Partial<Record<string, Buffer>> = {};
  const data: Buffer[] = [];
  for (let at = SIGNATURE.length; at + CHUNK_OVERHEAD <= file.length; at += CHUNK_OVERHEAD + file.readUInt32BE(at)) {
    const type = file.toString('latin1', at + 4, at + 8);
    const body = file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
    if (type === 'IEND') break;
    if (type === 'IDAT') data.push(body);
    else if (['IHDR', 'PLTE', 'tRNS', 'eXIf'].includes(type)) found[type] ??= body;
  }
  if (found.IHDR?.length !== HEADER_BYTES) throw new UserError('picture.damaged');
  return { header: found.IHDR, palette: found.PLTE, transparency: found.tRNS, exif: found.eXIf, data };
}

/** Wraps filtered rows in a PNG that is neither compressed nor interlaced. */
function wrapRows(header: Buffer, width: number, height: number, rows: Uint8Array): Uint8Array {
  const own = Buffer.from(header);
  own.writeUInt32BE(width, 0);
  own.writeUInt32BE(height, 4);
  own[12] = 0;
  const data = deflateSync(rows, { level: 0 });
  return Buffer.concat([SIGNATURE, chunk('IHDR', own), chunk('IDAT', data), chunk('IEND')]);
}
