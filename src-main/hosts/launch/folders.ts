import { chmodSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

function folderOrDefault(value: string | undefined, ...withinHome: string[]): string {
  return value && isAbsolute(value) ? value : join(homedir(), ...withinHome);
}

/** Where both hosts keep the database unless they are told otherwise. */
export function defaultDataDir(platform: NodeJS.Platform = process.platform, env = process.env): string {
  if (platform === 'win32') return join(folderOrDefault(env.APPDATA, 'AppData', 'Roaming'), 'Mazewright');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Mazewright');
  return join(folderOrDefault(env.XDG_DATA_HOME, '.local', 'share'), 'mazewright');
}

/** The cache folder for downloads. In a source checkout, the launcher sets it to a folder inside the checkout. */
export function runtimeDir(platform: NodeJS.Platform = process.platform, env = process.env): string {
  if (env.MAZEWRIGHT_RUNTIME_DIR) return resolve(env.MAZEWRIGHT_RUNTIME_DIR);
  if (platform === 'win32') return join(folderOrDefault(env.LOCALAPPDATA, 'AppData', 'Local'), 'Mazewright', 'Cache');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'Mazewright');
  return join(folderOrDefault(env.XDG_CACHE_HOME, '.cache'), 'mazewright');
}

const OWNER_ONLY = 0o700;

/**
 * Creates the data folder, private to this user, and returns its absolute path. An existing default folder is made
 * private too. Any other existing folder keeps its permissions, because the user may be sharing it.
 */
export function prepareDataDir(folder: string = defaultDataDir()): string {
  const path = resolve(folder);
  try {
    mkdirSync(path, { recursive: true, mode: OWNER_ONLY });
    // On Windows the user's profile is private already, and a mode means only "read-only".
    if (process.platform !== 'win32' && path === defaultDataDir()) chmodSync(path, statSync(path).mode & OWNER_ONLY);
  } catch {
    // The store finds out that the folder is not usable, and tells the player.
  }
  return path;
}

/** Returns `wanted` if a file can be written there, or else a new temporary folder. Undefined if both fail. */
export function writableFolder(wanted: string): string | undefined {
  for (const choose of [() => wanted, () => mkdtempSync(join(tmpdir(), 'mazewright-'))]) {
    try {
      const folder = choose();
      const probe = join(folder, `probe-${process.pid}`);
      mkdirSync(folder, { recursive: true });
      try {
        // Permissions alone would not show a full disk.
        writeFileSync(probe, 'probe');
      } finally {
        rmSync(probe, { force: true });
      }
      return folder;
    } catch {
      // Try the next folder.
    }
  }
  return undefined;
}

// Every bundle that holds this file lies two folders below the package: in out/cli or out/electron.
const packageDir = resolve(import.meta.dirname, '..', '..');

export const BUILT = {
  packageDir,
  renderer: join(packageDir, 'out', 'renderer'),
  worker: join(packageDir, 'out', 'worker.cjs'),
  icon: join(packageDir, 'out', 'electron', 'icon.png'),
  preload: join(packageDir, 'out', 'electron', 'preload.cjs'),
} as const;
