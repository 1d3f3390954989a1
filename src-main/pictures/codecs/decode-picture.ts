import { toUtf8 } from '#main/formats/import/source';
import type { Raster } from '#shared/drawing/pixels';
import { MAX_CONSOLE_SIDE } from '#shared/maze/limits';
import { UserError } from '#shared/text/user-error';
import { decodeByCodec, decodeSync } from './codecs';

/** The pixels of a picture in any format that we read, as a viewer shows them. `name` is for messages. */
export async function decodePicture(bytes: Uint8Array, name: string): Promise<Raster> {
  const decoded =
    decodeSync(bytes) ??
    (await decodeByCodec({ bytes, utf8: toUtf8(bytes) }, { name, maxSide: MAX_CONSOLE_SIDE, page: 1 }));
  if (!decoded) throw new UserError('depiction.notPicture', { name });
  return decoded.raster;
}
