import { bufferOf } from '#main/formats/chunks';
import type { DecodedPicture } from '#main/formats/reader';
import { UserError } from '#shared/text/user-error';
import { MAX_PIXELS } from '../png/format';
import { renderInThread, VECTOR_SIZE } from './render-thread';

const MAX_SVG_BYTES = 16 * 2 ** 20;
const ROOT_TAG = /<(?:\w+:)?svg\s[^<>]{0,8192}>/;

/** Picture coordinates are CSS pixels if the SVG states its size, and otherwise units of its `viewBox`. */
export async function decodeSvg(utf8: Buffer, name: string): Promise<DecodedPicture> {
  if (utf8.length > MAX_SVG_BYTES) {
    throw new UserError('import.tooBig', { name, format: 'SVG', limit: MAX_SVG_BYTES / 2 ** 20 });
  }
  // An SVG copied from a web page often lacks the namespace, which resvg needs.
  const text = utf8.toString().trimStart();
  const svg = /\sxmlns\s*=/.test(text) ? text : text.replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  const request = { ...VECTOR_SIZE, zoom: 1, svg: svg.replace(ROOT_TAG, withShownSize), maxEmbedded: MAX_PIXELS };
  const { zoom, ...raster } = await renderInThread('SVG', request, name);
  return { raster, scale: 1 / zoom };
}

/**
 * A browser takes the size from the root's style before its attributes, and works out a missing side from the
 * proportions of the `viewBox`. The renderer does neither, so both sides are written out for it.
 */
function withShownSize(root: string): string {
  const attribute = (name: string): string => root.match(`\\s${name}\\s*=\\s*["']([^"']*)`)?.[1].trim() ?? '';
  const [width, height] = ['width', 'height'].map((side) => {
    const length = attribute('style').match(`(?:^|[;\\s])${side}\\s*:([^;]*)`)?.[1] ?? attribute(side);
    const [, amount, unit] = length.trim().match(/^([\d.]+(?:e[+-]?\d+)?)(px|pt|pc|mm|cm|in|em|ex|)$/) ?? [];
    return amount ? { amount: Number(amount), unit } : undefined;
  });
  const [, , across, down] = attribute('viewBox')
    .split(/[\s,]+/)
    .map(Number);
  const ratio = across > 0 && down > 0 ? across / down : undefined;
  const shownWidth = width ?? (height && ratio && { ...height, amount: height.amount * ratio });
  const shownHeight = height ?? (width && ratio && { ...width, amount: width.amount / ratio });
  if (!shownWidth || !shownHeight) return root;
  const size = `width="${shownWidth.amount}${shownWidth.unit}" height="${shownHeight.amount}${shownHeight.unit}"`;
  return root.replace(/\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')/g, '').replace(/\/?>$/, ` ${size}$&`);
}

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
