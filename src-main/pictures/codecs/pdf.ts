import type { DecodedPicture } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { drawInThread, FINENESS } from './drawing-thread';
import { bufferOf } from './kit';

/** Pixels per point, so that a quarter-point hairline fills one pixel. */
const ZOOM = 4;

/** Renders one page, counted from 1; a one-page file needs no number. Picture coordinates are in points. */
export async function decodePdf(pdf: Uint8Array, name: string, page?: number): Promise<DecodedPicture> {
  try {
    // PDFium would render a truncated file without complaint.
    if (!bufferOf(pdf).includes('%%EOF')) throw new RangeError('cut off');
    const { zoom, ...raster } = await drawInThread('PDF', { ...FINENESS, zoom: ZOOM, pdf, page }, name);
    return { raster, scale: 1 / zoom };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('import.badPdf', { name });
  }
}
