// The JPEG, WebP and GIF decoders. The build bundles this separately and inlines the files that it reads.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

/**
 * A fresh instance for each picture, since WebAssembly neither gives memory back nor recovers from a failure.
 * @param {(settings: object) => Promise<unknown>} create
 * @param {Buffer} wasm
 * @returns {(warn: (text: string) => void) => Promise<unknown>}
 */
function starter(create, wasm) {
  return (printErr) => create({ wasmBinary: wasm, locateFile: () => '', noInitialRun: true, printErr });
}

exports.startJpeg = starter(
  require('@jsquash/jpeg/codec/dec/mozjpeg_dec.js').default,
  readFileSync(require.resolve('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm')),
);
exports.startWebp = starter(
  require('@jsquash/webp/codec/dec/webp_dec.js').default,
  readFileSync(require.resolve('@jsquash/webp/codec/dec/webp_dec.wasm')),
);
exports.GifReader = require('omggif').GifReader;
exports.imageSize = require('image-size').imageSize;
/** The threads' files lie beside this one, both in the source and in the build. */
exports.threadFiles = { SVG: join(__dirname, 'svg-thread.cjs'), PDF: join(__dirname, 'pdf-thread.cjs') };
