import { accessSync, constants, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { UserError } from '../../src-shared/text/user-error';

function setting(value: string | undefined, ...withinHome: string[]): string {
  return value && isAbsolute(value) ? value : join(homedir(), ...withinHome);
}

/** Where both hosts keep the database unless they are told otherwise. */
export function defaultDataDir(platform: NodeJS.Platform = process.platform, env = process.env): string {
  if (platform === 'win32') return join(setting(env.APPDATA, 'AppData', 'Roaming'), 'Mazewright');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Mazewright');
  return join(setting(env.XDG_DATA_HOME, '.local', 'share'), 'mazewright');
}

/** For what can be fetched again. In a checkout the launcher names a folder within it. */
export function runtimeDir(platform: NodeJS.Platform = process.platform, env = process.env): string {
  if (env.MAZEWRIGHT_RUNTIME_DIR) return resolve(env.MAZEWRIGHT_RUNTIME_DIR);
  if (platform === 'win32') return join(setting(env.LOCALAPPDATA, 'AppData', 'Local'), 'Mazewright', 'Cache');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'Mazewright');
  return join(setting(env.XDG_CACHE_HOME, '.cache'), 'mazewright');
}

/** Returns the folder's absolute path, once it exists and can be written to. */
export function prepareDataDir(folder: string = defaultDataDir()): string {
  const path = resolve(folder);
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new UserError('host.dataDir', { path, detail: (error as Error).message });
  }
  return path;
}

// Every bundle that holds this file lies two folders below the package: in out/cli or out/electron.
const packageDir = resolve(import.meta.dirname, '..', '..');

export const BUILT = {
  packageDir,
  renderer: join(packageDir, 'out', 'renderer'),
  worker: join(packageDir, 'out', 'worker.cjs'),
  preload: join(packageDir, 'out', 'electron', 'preload.cjs'),
} as const;
