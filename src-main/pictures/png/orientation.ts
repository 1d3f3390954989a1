import type { Dimensions } from '#shared/grid/area';

const EXIF_PREFIX = 'Exif\0\0';
const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;
const AS_STORED = 1;

/** From 1 to 8. A missing or damaged EXIF block means no rotation, as in picture viewers. */
export function orientationOf(exif: Buffer | undefined): number {
  if (!exif) return AS_STORED;
  // A JPEG has the prefix. PNG and WebP should not, but some programs write it.
  const start = exif.toString('latin1', 0, EXIF_PREFIX.length) === EXIF_PREFIX ? EXIF_PREFIX.length : 0;
  const view = new DataView(exif.buffer, exif.byteOffset + start, exif.length - start);
  const isLittleEndian = exif.toString('latin1', start, start + 2) === 'II';
  try {
    const directory = view.getUint32(4, isLittleEndian);
    for (let entry = 0; entry < view.getUint16(directory, isLittleEndian); entry++) {
      const at = directory + 2 + ENTRY_BYTES * entry;
      if (view.getUint16(at, isLittleEndian) !== ORIENTATION_TAG) continue;
      const orientation = view.getUint16(at + 8, isLittleEndian);
      return orientation >= 1 && orientation <= 8 ? orientation : AS_STORED;
    }
  } catch {
    // An offset points past the end of the block.
  }
  return AS_STORED;
}

/** Turns and mirrors rows of pixels, of one or four bytes each, as an EXIF orientation says. */
export function upright(
  stored: Uint8Array,
  size: Dimensions,
  orientation: number,
): [bytes: Uint8Array, width: number, height: number] {
  if (orientation === AS_STORED) return [stored, size.width, size.height];
  const [width, height] = orientation > 4 ? [size.height, size.width] : [size.width, size.height];
  const bytesEach = stored.length / (width * height);
  const [column, row] = [bytesEach, bytesEach * size.width];
  // The byte offsets in `stored` of one step right and one step down in the upright picture.
  const [right, down] = [
    [column, row],
    [-column, row],
    [-column, -row],
    [column, -row],
    [row, column],
    [-row, column],
    [-row, -column],
    [row, -column],
  ][orientation - 1];
  const first = Math.max(0, -right) * (width - 1) + Math.max(0, -down) * (height - 1);
  const bytes = new Uint8Array(stored.length);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = first + y * down; x < width; x++, from += right) {
      for (let part = 0; part < bytesEach; part++) bytes[to++] = stored[from + part];
    }
  }
  return [bytes, width, height];
}
