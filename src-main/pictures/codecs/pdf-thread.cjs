// Renders one page of a PDF for render-thread.ts. The build bundles this separately, with PDFium inlined.
const { readFileSync } = require('node:fs');
const { workerData: request } = require('node:worker_threads');
const { PDFiumLibrary } = require('@hyzyla/pdfium');
const { replyWith, zoomFor } = require('./in-thread.cjs');

/** @returns {Promise<import('./render-thread.ts').RenderReply>} */
async function draw() {
  const library = await PDFiumLibrary.init({ wasmBinary: readFileSync(require.resolve('@hyzyla/pdfium/pdfium.wasm')) });
  let document;
  try {
    document = await library.loadDocument(request.pdf);
  } catch (error) {
    if (/password/i.test(String(error))) return { refusal: 'password', values: {} };
    throw error;
  }
  const pages = document.getPageCount();
  if (pages < 1) throw new RangeError('no pages');
  if (pages > 1 && request.page === undefined) return { refusal: 'choosePage', values: { pages } };
  const number = request.page ?? 1;
  if (!(Number.isInteger(number) && number >= 1 && number <= pages)) {
    return { refusal: 'noPage', values: { page: number, pages } };
  }
  const page = document.getPage(number - 1);
  const { originalWidth, originalHeight } = page.getOriginalSize();
  if (!(originalWidth * originalHeight > 0)) throw new RangeError('page not loaded');
  const zoom = zoomFor(originalWidth, originalHeight, request);
  const [width, height] = [originalWidth, originalHeight].map((side) => Math.max(1, Math.round(side * zoom)));
  const { data } = await page.render({ width, height });
  return { width, height, rgba: data, zoom };
}

replyWith(draw);
