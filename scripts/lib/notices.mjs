import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ROOT } from './root.mjs';

const SOURCES = ['src-main', 'src-renderer', 'src-shared'];
const PACKAGE_NAMED = /(?:from |import |import\(|require\(|resolve\()["']((?:@[\w.-]+\/)?\w[\w.-]*)["'/]/g;
const LICENCE_FILE = /^(licen[cs]e|copying|notice|third.party.notices)/i;
const HEADING = `Mazewright contains parts of the packages below, each under its own licence.
SQLite, within better-sqlite3, is in the public domain. Electron and Chromium come with their own notices.
resvg-wasm is used unchanged. Its source is at https://github.com/thx/resvg-js, and the Mozilla Public License 2.0 at
https://mozilla.org/MPL/2.0/.
This software is based in part on the work of the Independent JPEG Group, and of the FreeType Team.`;

/** @returns {string} The emoji's packages have no licence file. Their licence is ours, with another holder. */
function emojiNotice() {
  const licence = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim();
  const heading = 'Fluent Emoji (MIT), from https://github.com/microsoft/fluentui-emoji';
  return `${heading}\n\n${licence.replace(/^Copyright .*$/m, 'Copyright (c) Microsoft Corporation.')}`;
}

/** @returns {string[]} The packages that the game's source names. */
function namedPackages() {
  return SOURCES.flatMap((source) =>
    readdirSync(join(ROOT, source), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(tsx?|[cm]js|css)$/.test(file))
      .flatMap((file) => [...readFileSync(join(ROOT, source, file), 'utf8').matchAll(PACKAGE_NAMED)])
      .map((match) => match[1]),
  );
}

/**
 * Finds a package's folder as Node does, but ignores the package's `exports`.
 * @param {string} name
 * @param {string} from
 * @returns {string | undefined}
 */
function folderOf(name, from) {
  const folder = join(from, 'node_modules', name);
  if (existsSync(join(folder, 'package.json'))) return folder;
  return from === ROOT ? undefined : folderOf(name, dirname(from));
}

/**
 * @param {string} folder A package's.
 * @returns {string} Its name and licence.
 */
export function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // jSquash keeps the licence of the C library that it wraps beside the WebAssembly.
  const texts = [folder, join(folder, 'codec')]
    .filter(existsSync)
    .flatMap((place) => readdirSync(place, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8').trim());
  const text =
    texts.join('\n\n') ||
    `By ${author?.name ?? author ?? 'its authors'}. It has no licence file; the standard text of its licence applies.`;
  return `${name} ${version} (${license ?? 'see below'})\n\n${text}`;
}

/**
 * Writes the licences of the imported packages and all their dependencies. That is more than the bundles contain, but
 * it also covers fonts and code that a package has bundled itself.
 * @param {string} path
 * @returns {Promise<void>}
 */
export function writeNotices(path) {
  /** @type {Map<string, string>} */
  const notices = new Map();
  /** @type {(name: string, from: string) => void} */
  const visit = (name, from) => {
    const folder = name === 'electron' || name.startsWith('@types/') ? undefined : folderOf(name, from);
    if (folder === undefined || notices.has(folder)) return;
    notices.set(folder, noticeOf(folder));
    const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const dependency of Object.keys(dependencies)) visit(dependency, folder);
  };
  for (const name of namedPackages()) visit(name, ROOT);
  mkdirSync(dirname(path), { recursive: true });
  return writeFile(
    path,
    `${[HEADING, emojiNotice(), ...[...notices.values()].sort()].join(`\n\n${'-'.repeat(80)}\n`)}\n`,
  );
}
