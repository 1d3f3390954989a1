import allPrinting from '#shared/text/en/printing';

// In the browser bundle this file replaces the whole English table. It keeps the errors and the captions of an SVG.
export * as error from '#shared/text/en/error/index';
export const printing = { page: allPrinting.page };
