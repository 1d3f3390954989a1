import type { DecodedPicture } from '#main/formats/reader';
import { bufferOf, checkArea, kit, pixelsOf } from './kit';

const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

export async function decodeWebp(bytes: Uint8Array): Promise<DecodedPicture> {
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
