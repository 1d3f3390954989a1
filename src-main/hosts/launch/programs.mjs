import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

/**
 * @param {string} path
 * @returns {boolean}
 */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name A whole path, or a name to look up on PATH.
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined}
 */
export function findProgram(name, env = process.env) {
  if (isAbsolute(name)) return isProgram(name) ? name : undefined;
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  // A relative entry would run whatever lies in the current folder.
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

/**
 * Builds an npm command line. If npm started this process, the same npm is used.
 * @param {string[]} args Plain words only, since on Windows they may pass through a shell.
 * @returns {{ program: string, args: string[], shell: boolean }}
 */
export function npmCommand(args) {
  const all = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error', ...args];
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return { program: process.execPath, args: [script, ...all], shell: false };
  if (process.platform === 'win32') return { program: ['npm', ...all].join(' '), args: [], shell: true };
  return { program: 'npm', args: all, shell: false };
}
