import { constants, type Stats } from 'node:fs';
import { access, readlink, realpath, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import type { Writable } from 'node:stream';
import { UserError } from '#shared/text/user-error';
import { systemCode, writeFailure } from './system-error';

/** The kind of thing that a path names. Only a regular file can be replaced by a rename. */
type Destination =
  { readonly kind: 'stream'; readonly stream: Writable } | { readonly kind: 'device' } | FileDestination;

export interface FileDestination {
  readonly kind: 'file';
  /** With symbolic links followed. */
  readonly path: string;
  readonly existing?: Stats;
}

const STDOUT = /^\/(dev\/stdout|(dev|proc\/self)\/fd\/1)$/;
const STDERR = /^\/(dev\/stderr|(dev|proc\/self)\/fd\/2)$/;
const DESCRIPTOR = /^\/(dev|proc\/self)\/fd\/\d+$/;
const WINDOWS_DEVICE = /^(nul$|con$|\\\\\.\\)/i;

/** Examines the path without changing anything. Throws a `UserError` if it clearly cannot be written. */
export async function findDestination(path: string): Promise<Destination> {
  // These may lead to a socket, which cannot be opened by name, or to a file that the shell holds open.
  if (STDOUT.test(path)) return { kind: 'stream', stream: process.stdout };
  if (STDERR.test(path)) return { kind: 'stream', stream: process.stderr };
  if (DESCRIPTOR.test(path) || (process.platform === 'win32' && WINDOWS_DEVICE.test(path))) return { kind: 'device' };
  try {
    const existing = await unlessMissing(stat(path));
    if (existing?.isDirectory() || path.endsWith('/') || path.endsWith(sep)) {
      throw new UserError('file.write.folder', { name: path });
    }
    if (existing && !existing.isFile()) return { kind: 'device' };
    const target = existing ? await realpath(path) : await followDanglingLinks(path);
    // A rename would replace a write-protected file without complaint.
    if (existing) await access(target, constants.W_OK);
    await access(dirname(target), constants.W_OK);
    return { kind: 'file', path: target, existing };
  } catch (error) {
    throw writeFailure(error, path);
  }
}

/** `realpath` fails on a link whose target does not exist yet. A loop of links has already failed in `stat`. */
async function followDanglingLinks(path: string): Promise<string> {
  const target = await unlessMissing(readlink(path));
  return target === undefined ? path : followDanglingLinks(resolve(await realpath(dirname(path)), target));
}

async function unlessMissing<Value>(lookup: Promise<Value>): Promise<Value | undefined> {
  try {
    return await lookup;
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}
