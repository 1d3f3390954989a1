import { deflateSync } from 'node:zlib';

export const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const HEADER_BYTES = 13;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

/** The chunks that decide the pixels. */
export interface PngChunks {
  readonly header: Buffer;
  readonly palette?: Buffer;
  readonly transparency?: Buffer;
  readonly data: readonly Buffer[];
}

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length));
}

/** Decompresses nothing. Undefined if there is no header. */
export function splitChunks(bytes: Uint8Array): PngChunks | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const found: Partial<Record<string, Buffer>> = {};
  const data: Buffer[] = [];
  for (let at = SIGNATURE.length; at + CHUNK_OVERHEAD <= file.length; at += CHUNK_OVERHEAD + file.readUInt32BE(at)) {
    const type = file.toString('latin1', at + 4, at + 8);
    const body = file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
    if (type === 'IEND') break;
    if (type === 'IDAT') data.push(body);
    else if (type === 'IHDR' || type === 'PLTE' || type === 'tRNS') found[type] ??= body;
  }
  if (found.IHDR?.length !== HEADER_BYTES) return undefined;
  return { header: found.IHDR, palette: found.PLTE, transparency: found.tRNS, data };
}

/** Filtered rows as a PNG of their own, not interlaced. It has no checksums, as it goes straight to the decoder. */
export function wrapRows(header: Buffer, width: number, height: number, rows: Uint8Array): Uint8Array {
  const own = Buffer.from(header);
  own.writeUInt32BE(width, 0);
  own.writeUInt32BE(height, 4);
  own[12] = 0;
  const data = deflateSync(rows, { level: 0 });
  return Buffer.concat([SIGNATURE, ...chunk('IHDR', own), ...chunk('IDAT', data), ...chunk('IEND', Buffer.alloc(0))]);
}

function chunk(type: string, body: Buffer): Buffer[] {
  const head = Buffer.alloc(8);
  head.writeUInt32BE(body.length);
  head.write(type, 4, 'latin1');
  return [head, body, Buffer.alloc(4)];
}
