import type { DecodedPicture } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { drawInThread, FINENESS } from './drawing-thread';
import { bufferOf } from './kit';

/** Pixels to a point: a hairline of a quarter point fills one. */
const ZOOM = 4;

/** One page, counted from 1, which may be left out if there is no other. A shown pixel is one point. */
export async function decodePdf(pdf: Uint8Array, name: string, page?: number): Promise<DecodedPicture> {
  try {
    // PDFium would draw whatever is left of a file that is cut off.
    if (!bufferOf(pdf).includes('%%EOF')) throw new RangeError('cut off');
    const { zoom, ...raster } = await drawInThread('PDF', { ...FINENESS, zoom: ZOOM, pdf, page }, name);
    return { raster, scale: 1 / zoom };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('import.badPdf', { name });
  }
}
