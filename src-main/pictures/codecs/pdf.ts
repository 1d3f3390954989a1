import type { DecodedPicture } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { bufferOf } from './kit';
import { renderInThread, VECTOR_SIZE } from './render-thread';

/** Pixels per point, so that a quarter-point hairline fills one pixel. */
const ZOOM = 4;

/** Renders one page, counted from 1; a one-page file needs no number. Picture coordinates are in points. */
export async function decodePdf(pdf: Uint8Array, name: string, page?: number): Promise<DecodedPicture> {
  try {
    // PDFium would render a truncated file without complaint.
    if (!bufferOf(pdf).includes('%%EOF')) throw new RangeError('cut off');
    const { zoom, ...raster } = await renderInThread('PDF', { ...VECTOR_SIZE, zoom: ZOOM, pdf, page }, name);
    return { raster, scale: 1 / zoom };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('import.badPdf', { name });
  }
}
