// Plain JavaScript, because the launcher runs this on an old Node before anything is built.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { runSetupStep } from './child.mjs';
import { findProgram, npmCommand } from './programs.mjs';

const WANTED_MAJOR = 24;
const WINDOWS = process.platform === 'win32';
/** This file holds the path of the downloaded Node. It is written last, so an unfinished download is never used. */
const POINTER = 'node.txt';

/**
 * better-sqlite3 crashes the process without Node-API 10, which came with Node 22.14 and 23.6.
 * @param {string} version As `22.14.0` or `v22.14.0`.
 * @returns {boolean}
 */
export function isNewEnough(version) {
  const [major, minor] = version.replace(/^v/, '').split('.').map(Number);
  return major > 23 || (major === 23 && minor >= 6) || (major === 22 && minor >= 14);
}

/**
 * @param {string} program
 * @returns {boolean}
 */
function works(program) {
  const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return status === 0 && isNewEnough(stdout.trim());
}

/**
 * @param {string} folder
 * @returns {Promise<string | undefined>}
 */
async function fromCondaForge(folder) {
  const micromamba = findProgram('micromamba');
  if (micromamba === undefined) return undefined;
  const prefix = join(folder, 'env');
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge'];
  await runSetupStep(micromamba, [...args, `nodejs=${WANTED_MAJOR}`]);
  return join(prefix, WINDOWS ? 'node.exe' : 'bin/node');
}

/**
 * @param {string} folder
 * @returns {Promise<string>}
 */
async function fromNpm(folder) {
  const manifest = { private: true, dependencies: { node: `${WANTED_MAJOR}` }, allowScripts: { node: true } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  // The package's install script is what fetches the program for this platform.
  const { program, args, shell } = npmCommand(['install', '--ignore-scripts=false', '--no-package-lock']);
  await runSetupStep(program, args, { cwd: folder, shell });
  return join(folder, 'node_modules/node/bin', WINDOWS ? 'node.exe' : 'node');
}

/**
 * Finds a Node that is new enough in `runtimeDir`, or gets one into it.
 * @param {string} runtimeDir
 * @param {() => void} announce Called before anything is downloaded.
 * @returns {Promise<string | undefined>} The program, or undefined if there is none to be had.
 */
export async function obtainNode(runtimeDir, announce) {
  const pointer = join(runtimeDir, POINTER);
  const known = existsSync(pointer) ? join(runtimeDir, readFileSync(pointer, 'utf8')) : undefined;
  if (known !== undefined && works(known)) return known;

  announce();
  mkdirSync(runtimeDir, { recursive: true });
  for (const source of [fromCondaForge, fromNpm]) {
    // A folder for each attempt, so that two first starts cannot spoil each other's download.
    const folder = mkdtempSync(join(runtimeDir, 'node-'));
    const program = await source(folder);
    if (program !== undefined && works(program)) {
      writeFileSync(join(folder, POINTER), relative(runtimeDir, program));
      renameSync(join(folder, POINTER), pointer);
      return program;
    }
    rmSync(folder, { recursive: true, force: true });
  }
  return undefined;
}
