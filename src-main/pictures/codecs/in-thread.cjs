// Shared by the SVG and PDF threads. They are plain JavaScript, so that Node can also start them from the source.
const { parentPort } = require('node:worker_threads');

/**
 * Pixels to a unit of a drawing of this size. It is whole where it can be, so that edges stay sharp.
 * @param {number} width
 * @param {number} height
 * @param {import('./render-thread.ts').RenderSize} fineness
 * @returns {number}
 */
exports.zoomFor = (width, height, { zoom, side = 0, area = Infinity }) =>
  Math.min(Math.max(zoom, Math.floor(side / Math.max(width, height))), Math.sqrt(area / (width * height)));

/**
 * Hands over the pixels without a copy. A failure reaches the parent as the thread's error.
 * @param {() => Promise<import('./render-thread.ts').RenderReply>} draw
 */
exports.replyWith = (draw) => {
  void draw().then((reply) =>
    parentPort?.postMessage(reply, 'rgba' in reply ? [/** @type {ArrayBuffer} */ (reply.rgba.buffer)] : []),
  );
};
