import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const INPUTS = [
  'src-shared',
  'src-main',
  'src-renderer',
  'assets',
  'scripts/build.mjs',
  'scripts/lib/emoji.mjs',
  'scripts/lib/page-kit.mjs',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
];

/**
 * @param {string} root
 * @param {string} path A file or folder within `root`; it need not exist.
 * @returns {string[]}
 */
function filesAt(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !name.endsWith('.tsbuildinfo'))
    .sort()
    .flatMap((name) => filesAt(root, `${path}/${name}`));
}

/**
 * Records which sources out/ was built from. It hashes their content, because checkouts and copies change file times.
 * The hash is taken before the build, so editing a file during a build marks that build as stale.
 * @param {string} root
 * @returns {{ isFresh(): boolean, clear(): void, write(): void }}
 */
export function buildStamp(root) {
  const path = join(root, 'out', '.stamp');
  const hash = createHash('sha256');
  for (const file of INPUTS.flatMap((input) => filesAt(root, input))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  const sources = hash.digest('hex');

  return {
    isFresh() {
      if (!existsSync(path)) return false;
      const [builtFrom, ...outputs] = readFileSync(path, 'utf8').split('\n');
      return builtFrom === sources && outputs.every((output) => existsSync(join(root, output)));
    },
    clear: () => rmSync(path, { force: true }),
    write: () => writeFileSync(path, [sources, ...filesAt(root, 'out')].join('\n')),
  };
}
