#!/usr/bin/env node
// The build copies this file to out/cli/mazewright.cjs. It runs the bundle beside it with the V8 code cache that the
// build saved, because compiling the bundle would take about half of a short command's own time.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const bundleFile = join(__dirname, 'main.cjs');
const cacheFile = join(__dirname, `main-${process.version}-${process.platform}-${process.arch}.cache`);
const bundle = readFileSync(bundleFile);
// A cache fits one build of Node and one bundle. Of the bundle V8 checks only the length, and would run old code after
// an edit. So the file starts with a description of Node and a copy of the bundle, which is quicker than a hash.
const header = Buffer.concat([Buffer.from(JSON.stringify([process.versions, process.config])), bundle]);

/** @returns {Buffer | undefined} Undefined if no cache fits. V8 then compiles the bundle as usual. */
function readCache() {
  try {
    const saved = readFileSync(cacheFile);
    return saved.subarray(0, header.length).equals(header) ? saved.subarray(header.length) : undefined;
  } catch {
    return undefined;
  }
}

const script = new Script(`(function (exports, require, module, __filename, __dirname) {${bundle}\n})`, {
  // The cache stores this name, so a full path would put the builder's folder into the package.
  filename: 'mazewright/out/cli/main.cjs',
  cachedData: readCache(),
});

// Saved at exit, so that the cache also holds the functions that V8 compiles on their first call.
if (process.env.MAZEWRIGHT_SAVE_CODE_CACHE)
  process.on('exit', () => writeFileSync(cacheFile, Buffer.concat([header, script.createCachedData()])));

// The other chunks require the bundle by name, and must get this running copy of it.
Object.assign(require.cache, { [bundleFile]: module });
script.runInThisContext()(exports, require, module, bundleFile, __dirname);
