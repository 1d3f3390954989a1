import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { emoji } from './emoji.mjs';
import { ROOT } from './root.mjs';

/**
 * Makes one runnable file in .artifacts/ of a TypeScript module and all that it imports.
 * @param {string} entry From the root of the checkout.
 * @returns {Promise<string>} The file.
 */
export async function bundle(entry) {
  const outDir = join(ROOT, '.artifacts', 'scripts');
  const name = `${basename(entry, '.ts')}.cjs`;
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [emoji],
    ssr: { noExternal: true, external: ['better-sqlite3', 'playwright-core', 'pdfkit', 'fontkit'] },
    build: {
      ssr: join(ROOT, entry),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: name } },
    },
  });
  return join(outDir, name);
}

/**
 * @param {string} entry
 * @returns {Promise<Record<string, (...args: unknown[]) => unknown>>} The functions that the module exports.
 */
export async function loadTypeScript(entry) {
  return createRequire(import.meta.url)(await bundle(entry));
}
