// The SVG renderer, which is WebAssembly. The build makes it a file of its own, and puts the bytes in place of the call.
const { readFileSync } = require('node:fs');
const { initWasm, Resvg } = require('@resvg/resvg-wasm');

exports.Resvg = Resvg;
exports.ready = initWasm(readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm')));
