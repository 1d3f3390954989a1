import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * better-sqlite3 ships prebuilt and sets `gypfile: false`, but npm drops that setting whenever it rewrites the lock
 * file, and then runs node-gyp, which needs Python. This restores the setting, because an install from git cannot be
 * given `--ignore-scripts`.
 * @param {string} root
 * @returns {void}
 */
export function disableGypInLockFile(root) {
  const path = join(root, 'package-lock.json');
  if (!existsSync(path)) return;
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  const entry = lock.packages?.['node_modules/better-sqlite3'];
  if (entry === undefined || entry.gypfile === false) return;
  entry.gypfile = false;
  writeFileSync(path, `${JSON.stringify(lock, null, 2)}\n`);
}
