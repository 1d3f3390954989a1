import type Zlib from 'node:zlib';

/** Loaded on first use, or every start of the console would wait for it. */
export function zlib(): typeof Zlib {
  return process.getBuiltinModule('node:zlib');
}
