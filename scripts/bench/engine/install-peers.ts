import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmCommand } from '../../../src-main/hosts/launch/programs.mjs';

/** Installs the npm peers unless they match their lock file. Returns their folder, or says that it failed. */
export function installPeers(root: string): string | undefined {
  const folder = join(root, 'scripts', 'bench', 'peers');
  const lock = join(folder, 'package-lock.json');
  const installed = join(folder, 'node_modules', '.installed-lock.json');
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) return folder;

  console.log('Installing the npm peers.');
  const { program, args, shell } = npmCommand(['ci', '--ignore-scripts']);
  const { status } = spawnSync(program, args, { cwd: folder, shell, stdio: ['ignore', 'ignore', 'inherit'] });
  if (status !== 0) return void console.log('No npm peers: installing them failed.');
  copyFileSync(lock, installed);
  return folder;
}
