import type { Pixels } from '#main/formats/pixels';
import { bufferOf, checkArea, kit, pixelsOf } from './kit';

const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

export async function decodeWebp(bytes: Uint8Array): Promise<Pixels> {
  checkArea(kit().imageSize(bytes));
  const decoder = await kit().startWebp(() => {});
  return pixelsOf(decoder.decode(bytes), exifOf(bufferOf(bytes)));
}

function exifOf(file: Buffer): Buffer | undefined {
  for (let at = FILE_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= file.length; ) {
    const [body, length] = [at + CHUNK_HEADER_BYTES, file.readUInt32LE(at + 4)];
    if (file.toString('latin1', at, at + 4) === 'EXIF') return file.subarray(body, body + length);
    at = body + length + (length % 2);
  }
  return undefined;
}
