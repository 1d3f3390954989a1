// Renders an SVG for render-thread.ts. resvg runs no scripts, and has no access to files or the network.
const { readFileSync } = require('node:fs');
const { workerData: request } = require('node:worker_threads');
const { imageSize } = require('image-size');
const { ready, Resvg } = require('../png/raster-kit.cjs');
const { replyWith, zoomFor } = require('./in-thread.cjs');

/** SVGs with filters get fewer pixels, since one drop shadow over this many already takes a second. */
const FILTERED_AREA = 2e6;
/** The default of browsers. It also determines sizes given in `em`. */
const FONT_SIZE = 16;
const FONT = readFileSync(require.resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'));

/**
 * The renderer would unpack the pictures within an SVG at whatever size they declare.
 * @param {string} plainSvg With entities and references spelt out.
 * @returns {{ width: number, height: number }[]}
 */
function embeddedSizes(plainSvg) {
  return [...plainSvg.matchAll(/href="data:[^,"]*,([^"]*)"/g)].flatMap(([, data]) => {
    const bytes = Buffer.from(data, 'base64');
    const size = imageSize(bytes);
    return size.type === 'svg' ? embeddedSizes(bytes.toString()) : [size];
  });
}

/** @param {number} zoom */
function open(zoom) {
  return new Resvg(request.svg, {
    font: { fontBuffers: request.svg.includes('<text') ? [FONT] : [], defaultFontSize: FONT_SIZE },
    fitTo: { mode: 'zoom', value: zoom },
  });
}

/** @returns {Promise<import('./render-thread.ts').RenderReply>} */
async function draw() {
  await ready;
  let drawing = open(1);
  const plainSvg = /image|filter/i.test(request.svg) ? drawing.toString() : '';
  for (const { width, height } of embeddedSizes(plainSvg)) {
    if (!(width * height > 0 && width * height <= request.maxEmbedded)) return { refusal: 'embedded', width, height };
  }
  const area = plainSvg.includes('<filter') ? FILTERED_AREA : request.area;
  const zoom = zoomFor(drawing.width, drawing.height, { ...request, area });
  if (zoom !== 1) {
    drawing.free();
    drawing = open(zoom);
  }
  const { width, height, pixels: rgba } = drawing.render();
  // resvg returns premultiplied alpha, so divide it out.
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3];
    if (alpha % 255 > 0) for (let part = at; part < at + 3; part++) rgba[part] = (255 * rgba[part]) / alpha;
  }
  return { width, height, rgba, zoom };
}

replyWith(draw);
