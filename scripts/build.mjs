// Builds the named targets into out/, or all of them:
// node scripts/build.mjs [renderer page cli library worker raster codecs threads electron preload notices]
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build, runnerImport } from 'vite';
import { buildStamp } from './lib/build-stamp.mjs';
import { emoji } from './lib/emoji.mjs';
import { writeNotices } from './lib/notices.mjs';
import { writePageKit } from './lib/page-kit.mjs';
import { ROOT } from './lib/root.mjs';

/** @typedef {Parameters<typeof writePageKit>[1]} Tables */

const OUT = join(ROOT, 'out');

/** @type {import('vite').InlineConfig} */
const COMMON = { configFile: false, envDir: false, publicDir: false, logLevel: 'warn', mode: 'production' };

/** @type {import('vite').InlineConfig['oxc']} */
const PREACT = { jsx: { runtime: 'automatic', importSource: 'preact', development: false } };

const PDF_KIT = 'pdf-kit.cjs';
const RASTER_KIT = 'raster-kit.cjs';
const CODEC_KIT = 'codec-kit.cjs';
const PAGE_KIT = 'page-kit.cjs';
const THREADS = ['svg-thread.cjs', 'pdf-thread.cjs'];

/**
 * Puts the fonts into the PDF kit and the WebAssembly into the other kits and the threads, since no package is
 * shipped beside the bundles.
 * @param {string} folder The bundle's folder within out/. All bundles share the raster, codec and page kits, in out/ itself.
 * @param {boolean} separatePdfKit Whether to load the PDF kit from its own file in out/cli, and only when it is needed.
 * @returns {import('vite').Plugin}
 */
function kits(folder, separatePdfKit) {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: 'kits',
    enforce: 'pre',
    resolveId(id, importer) {
      // Under Node, fontkit's Unicode tables come from a file. Their variant for browsers has them inline.
      if (id === '#binary-trie' && importer) return join(dirname(importer), 'binaryTrie.browser.js');
      const shared = importer && [RASTER_KIT, CODEC_KIT, PAGE_KIT].find((kit) => id.endsWith(`/${kit}`));
      if (shared) return { id: `${folder === '.' ? '.' : '..'}/${shared}`, external: true };
      if (!separatePdfKit || id !== `./${PDF_KIT}`) return null;
      return { id: folder === 'cli' ? id : `../cli/${PDF_KIT}`, external: true };
    },
    transform(code, id) {
      if (![PDF_KIT, RASTER_KIT, CODEC_KIT, ...THREADS].some((kit) => id.endsWith(kit))) return null;
      return code.replace(
        /readFileSync\(require\.resolve\('([^']+)'\)\)/g,
        (_, file) => `Buffer.from('${readFileSync(resolve(file), 'base64')}', 'base64')`,
      );
    },
  };
}

/**
 * commander imports `child_process`, which is slow to load, for a feature that we never use.
 * @type {import('vite').Plugin}
 */
const withoutChildProcess = {
  name: 'without-child-process',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id === 'node:child_process' && importer?.split(/[\\/]/).includes('commander') ? '\0empty' : null,
  load: (id) => (id === '\0empty' ? 'export default {};' : null),
};

/** @returns {Promise<void>} */
async function buildRenderer() {
  await build({
    ...COMMON,
    root: join(ROOT, 'src-renderer'),
    base: './',
    plugins: [emoji],
    oxc: PREACT,
    build: {
      outDir: join(OUT, 'renderer'),
      emptyOutDir: true,
      target: 'es2023',
      // The content security policy admits neither data: addresses nor inline code.
      assetsInlineLimit: 0,
      modulePreload: false,
      // The page comes from the local disk, so there is no download to keep small.
      chunkSizeWarningLimit: 2000,
      reportCompressedSize: false,
    },
  });
}

/**
 * @param {string} entry
 * @param {string} folder Within out/.
 * @param {string} name
 * @param {{ executable?: boolean, split?: boolean }} [options] A split bundle keeps its dynamic imports in files of
 *   their own, so that it loads only what it uses. Every other bundle is one file.
 * @returns {Promise<void>}
 */
async function buildForNode(entry, folder, name, { executable = false, split = executable } = {}) {
  await build({
    ...COMMON,
    root: ROOT,
    plugins: [emoji, kits(folder, split), withoutChildProcess],
    ssr: { noExternal: true, external: ['better-sqlite3', 'electron'] },
    // Without these, `ws` probes for native add-ons that are not shipped.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      ssr: join(ROOT, entry),
      outDir: join(OUT, folder),
      emptyOutDir: split,
      target: 'node20',
      reportCompressedSize: false,
      rolldownOptions: {
        external: ['better-sqlite3', 'electron'],
        makeAbsoluteExternalsRelative: false,
        // Without this, the library's entry would also export everything that its chunks import from it.
        ...(split && !executable && { preserveEntrySignatures: /** @type {const} */ ('strict') }),
        output: {
          format: 'cjs',
          entryFileNames: name,
          chunkFileNames: '[name].chunk.cjs',
          codeSplitting: split,
          // The console's bundle runs as a `vm.Script`, where `import()` is not available.
          dynamicImportInCjs: !executable,
        },
      },
    },
  });
}

/** @returns {Promise<void>} */
async function buildConsole() {
  await buildForNode('src-main/cli/main.ts', 'cli', 'main.cjs', { executable: true });
  await buildForNode(`src-main/print/pages/${PDF_KIT}`, 'cli', PDF_KIT);
  const program = join(OUT, 'cli/mazewright.cjs');
  copyFileSync(join(ROOT, 'src-main/cli/start.cjs'), program);
  chmodSync(program, 0o755);
  // One run saves the code cache. The Node that npm runs on may be older than the one that builds, so both get one.
  const env = { ...process.env, MAZEWRIGHT_SAVE_CODE_CACHE: '1' };
  for (const node of new Set([process.execPath, process.env.npm_node_execpath ?? process.execPath]))
    spawnSync(node, [program, '-W5', '-H5', '-S1'], { env });
}

/**
 * Node gets one CommonJS bundle, which `import` reaches through a wrapper, so that both ways share its classes.
 * @returns {Promise<void>}
 */
async function buildLibrary() {
  const [source, outDir] = [join(ROOT, 'src-main/library'), join(OUT, 'library')];
  await buildForNode('src-main/library/node.ts', 'library', 'index.cjs', { split: true });
  const names = Object.keys(createRequire(import.meta.url)(join(outDir, 'index.cjs'))).join(', ');
  writeFileSync(
    join(outDir, 'index.mjs'),
    `import library from './index.cjs';\nexport const { ${names} } = library;\n`,
  );
  copyFileSync(join(source, 'api.d.ts'), join(outDir, 'index.d.cts'));
  writeFileSync(join(outDir, 'index.d.mts'), "export * from './index.cjs';\n");
  await build({
    ...COMMON,
    root: ROOT,
    plugins: [emoji],
    resolve: {
      alias: [
        { find: /^\.\/en$/, replacement: join(source, 'browser-texts.ts') },
        { find: './depiction-layers', replacement: join(source, 'browser-depiction.ts') },
      ],
    },
    build: {
      lib: { entry: join(source, 'browser.ts'), formats: ['es'], fileName: () => 'browser.mjs' },
      outDir,
      emptyOutDir: false,
      target: 'es2023',
      reportCompressedSize: false,
      // A page may load the file as it is, without a bundler to shrink it.
      rolldownOptions: { output: { minify: true } },
    },
  });
}

/**
 * Fails the build on a missing translation, which the bundler would not notice because it ignores types.
 * @returns {Promise<Tables>} The texts of each language.
 */
async function checkTexts() {
  /** @type {{ module: { textProblems(): string[], TABLES: Tables } }} */
  const { module } = await runnerImport(join(ROOT, 'scripts/texts/check.ts'), { ...COMMON, root: ROOT });
  const problems = module.textProblems();
  if (problems.length === 0) return module.TABLES;
  console.error(['The texts in src-shared/text do not match:', ...problems].join('\n  '));
  process.exit(1);
}

/** @type {Record<string, (texts: Tables) => Promise<void>>} */
const TARGETS = {
  renderer: buildRenderer,
  page: (texts) => writePageKit({ ...COMMON, plugins: [emoji], oxc: PREACT }, texts, join(OUT, PAGE_KIT)),
  cli: buildConsole,
  library: buildLibrary,
  worker: () => buildForNode('src-main/jobs/worker.ts', '.', 'worker.cjs'),
  raster: () => buildForNode(`src-main/pictures/png/${RASTER_KIT}`, '.', RASTER_KIT),
  codecs: () => buildForNode(`src-main/pictures/codecs/${CODEC_KIT}`, '.', CODEC_KIT),
  threads: async () => {
    for (const thread of THREADS) await buildForNode(`src-main/pictures/codecs/${thread}`, '.', thread);
  },
  electron: async () => {
    await buildForNode('src-main/hosts/electron/main.ts', 'electron', 'main.cjs');
    copyFileSync(join(ROOT, 'assets/icon.png'), join(OUT, 'electron/icon.png'));
  },
  preload: () => buildForNode('src-main/hosts/electron/preload.ts', 'electron', 'preload.cjs'),
  notices: () => writeNotices(join(OUT, 'THIRD-PARTY-NOTICES.txt')),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown !== undefined) {
  console.error(`There is no target "${unknown}". Choose from: ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}

// Vite follows an inherited NODE_ENV, and the output must not depend on who asked for it.
process.env.NODE_ENV = 'production';
const stamp = buildStamp(ROOT);
stamp.clear();
const texts = await checkTexts();
for (const name of named.length > 0 ? named : Object.keys(TARGETS)) await TARGETS[name](texts);
if (named.length === 0) stamp.write();
