#!/usr/bin/env node
// The build copies this file to out/cli/mazewright.cjs. It runs the bundle beside it with the V8 code cache that the
// build saved, because compiling the bundle would take about half of a short command's own time.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'main.cjs');
// A cache fits only the Node that made it. Any other Node compiles the bundle as usual.
const cacheFile = join(__dirname, `main-${process.version}-${process.platform}-${process.arch}.cache`);
const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(source, {
  filename,
  cachedData: existsSync(cacheFile) ? readFileSync(cacheFile) : undefined,
});

// Saved at exit, so that the cache also holds the functions that V8 compiles on their first call.
if (process.env.MAZEWRIGHT_SAVE_CODE_CACHE)
  process.on('exit', () => writeFileSync(cacheFile, script.createCachedData()));

// The other chunks require the bundle by name, and must get this running copy of it.
Object.assign(require.cache, { [filename]: module });
script.runInThisContext()(exports, require, module, filename, __dirname);
