import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { noticeOf } from './notices.mjs';
import { ROOT } from './root.mjs';

/** @typedef {{ [key: string]: string | Texts }} Texts */

const TEXT_TABLE = /src-shared\/text\/(\w+)\/index\.ts$/;
/** A sent page draws on the 2D canvas and never asks for these, but PixiJS names them in dynamic imports. */
const UNUSED_PIXI = /pixi\.js\/lib\/.*\/(WebGLRenderer|WebGPURenderer|browserAll|webworkerAll)\.mjs$/;
const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;

/**
 * Builds the parts of the HTML file that plays one maze, as a module for `HtmlWriter`.
 * @param {import('vite').InlineConfig} common
 * @param {Record<string, Texts>} tables The texts of each language.
 * @param {string} path
 * @returns {Promise<void>}
 */
export async function writePageKit(common, tables, path) {
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (
    await build({
      ...common,
      root: ROOT,
      plugins: [...(common.plugins ?? []), leaveOut(tables)],
      build: {
        write: false,
        target: ['chrome120', 'firefox121', 'safari16.4'],
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: 2000,
        reportCompressedSize: false,
        rolldownOptions: {
          input: join(ROOT, 'src-renderer/app/sent-page.tsx'),
          output: { format: 'iife' },
          // Vite's helper for dynamic imports names it, for chunks that one file does not have.
          transform: { define: { 'import.meta': '{}' } },
        },
      },
    })
  );
  const [{ code, modules }] = output;
  // The minifier writes a string's NUL as it is. An HTML parser would replace it, and the hash would no longer fit.
  const script = withTexts(code, tables).replaceAll('\0', '\\x00');
  const style = output.map((file) => (file.type === 'asset' ? file.source : '')).join('');
  if (/<\/(script|style)|<!--/i.test(script + style))
    throw new Error('The sent page has code that would end its element.');
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const icon = `data:image/svg+xml;base64,${readFileSync(join(ROOT, 'assets/icon.svg'), 'base64')}`;
  const bundled = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  const folders = new Set(bundled.flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[1] ?? []));
  const licences = [ROOT, ...folders].map(noticeOf).join('\n\n').replace(/-{2,}/g, '-');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `module.exports = ${JSON.stringify({ policy, icon, style, script, licences })};\n`);
}

/**
 * Leaves out the unused parts of PixiJS, and puts a mark in place of each group of texts.
 * @param {Record<string, Texts>} tables
 * @returns {import('vite').Plugin}
 */
function leaveOut(tables) {
  return {
    name: 'leave-out',
    enforce: 'pre',
    load(id) {
      if (UNUSED_PIXI.test(id)) return 'export let WebGLRenderer, WebGPURenderer;';
      const language = TEXT_TABLE.exec(id)?.[1];
      if (!language) return null;
      const marked = Object.keys(tables[language]).map(
        (group) => `export const ${group} = TEXTS$${language}$${group};`,
      );
      return marked.join('\n');
    },
  };
}

/**
 * Replaces the marks with the texts that the code can ask for: those whose key it holds whole, or up to a computed part.
 * @param {string} code
 * @param {Record<string, Texts>} tables
 * @returns {string}
 */
function withTexts(code, tables) {
  const keys = new Set(code.match(/(?<=["'`])[\w.]+(?=["'`])/g));
  // `UserError` computes every error's key from a code, which is written without "error.".
  const beginnings = [...new Set(code.match(/(?<=`)\w+\.[\w.]*(?=\$\{)/g))].filter((start) => start !== 'error.');
  /** @type {(key: string) => boolean} */
  const isUsed = (key) =>
    keys.has(key) ||
    beginnings.some((start) => key.startsWith(start)) ||
    (key.startsWith('error.') && isUsed(key.slice('error.'.length)));
  /** @type {(texts: string | Texts, key: string) => string | Texts | undefined} */
  const used = (texts, key) => {
    if (typeof texts === 'string') return isUsed(key.replace(/_(one|few|many|other)$/, '')) ? texts : undefined;
    const kept = Object.entries(texts).map(([name, inner]) => [name, used(inner, `${key}.${name}`)]);
    return kept.some(([, inner]) => inner !== undefined) ? Object.fromEntries(kept) : undefined;
  };
  return code.replace(
    /TEXTS\$(\w+)\$(\w+)/g,
    (_, language, group) => `(${JSON.stringify(used(tables[language][group], group))})`,
  );
}

/**
 * @param {string} text
 * @returns {string}
 */
function hashOf(text) {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}
