import { importSource } from '#main/convert/readers';
import { toUtf8 } from '#main/formats/import/source';
import type { Imported, ReadOptions } from '#main/formats/reader';

/** As `importFile`, but at once, and so not for pictures whose decoder has to be waited for. */
export function importMaze(bytes: Uint8Array, options: ReadOptions): Imported {
  return importSource({ bytes, utf8: toUtf8(bytes) }, options);
}
