import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * better-sqlite3 ships built and says `gypfile: false`, but npm leaves that out of the lock file and so runs node-gyp,
 * which needs Python. An install from git cannot be given `--ignore-scripts`, so the lock file has to say it. npm drops
 * the line whenever it rewrites the file; this puts it back.
 * @param {string} root
 * @returns {void}
 */
export function keepGypOff(root) {
  const path = join(root, 'package-lock.json');
  if (!existsSync(path)) return;
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  const entry = lock.packages?.['node_modules/better-sqlite3'];
  if (entry === undefined || entry.gypfile === false) return;
  entry.gypfile = false;
  writeFileSync(path, `${JSON.stringify(lock, null, 2)}\n`);
}
