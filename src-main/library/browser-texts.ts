import { errors } from '#shared/text/en/errors';
import { printing } from '#shared/text/en/printing';

/** In the browser bundle this stands in for the whole English table: refusals, and the captions of an SVG. */
export const en = { error: errors, printing: { page: printing.page, style: printing.style } };
