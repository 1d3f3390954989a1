import { randomBytes } from 'node:crypto';
import { rmSync, type Stats } from 'node:fs';
import { type FileHandle, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FileDestination, findDestination } from './destination';
import { systemCode, writeFailure } from './system-error';
import { writeToStream } from './write-stream';

export const RETRY_PAUSES_MS = [20, 40, 80, 160, 320, 640, 1280];

/** Windows refuses a rename with these codes while a virus scanner or an indexer has either file open. */
export function isLockedError(error: unknown): boolean {
  return ['EPERM', 'EACCES', 'EBUSY'].includes(systemCode(error) ?? '');
}

const unfinishedTempFiles = new Set<string>();

/** Writes all of the chunks, or leaves the old file unchanged. Devices and pipes are written to directly. */
export async function writeAtomically(path: string, chunks: Iterable<Uint8Array>): Promise<void> {
  const destination = await findDestination(path);
  try {
    if (destination.kind === 'stream') await writeToStream(destination.stream, chunks, path);
    else if (destination.kind === 'device') await writeFile(path, chunks, { flag: 'a' });
    else await replaceFile(destination, chunks);
  } catch (error) {
    throw writeFailure(error, path);
  }
}

/** Deletes the temporary files. Call it before exiting in the middle of a save. */
export function discardUnfinishedWrites(): void {
  for (const tempPath of unfinishedTempFiles) rmSync(tempPath, { force: true });
}

async function replaceFile({ path, existing }: FileDestination, chunks: Iterable<Uint8Array>): Promise<void> {
  // A rename cannot cross disks, so use the same folder. The target's name may be too long to add a suffix to.
  const tempPath = `${dirname(path)}${sep}.mazewright-${randomBytes(6).toString('hex')}.tmp`;
  unfinishedTempFiles.add(tempPath);
  try {
    await writeTempFile(tempPath, chunks, existing);
    await renameWithRetries(tempPath, path);
  } catch (error) {
    await Promise.allSettled([rm(tempPath, { force: true })]);
    throw error;
  } finally {
    unfinishedTempFiles.delete(tempPath);
  }
}

async function renameWithRetries(from: string, to: string): Promise<void> {
  for (const pause of process.platform === 'win32' ? RETRY_PAUSES_MS : []) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!isLockedError(error)) throw error;
      await sleep(pause);
    }
  }
  await rename(from, to);
}

async function writeTempFile(tempPath: string, chunks: Iterable<Uint8Array>, existing?: Stats): Promise<void> {
  const file = await open(tempPath, 'wx', existing ? existing.mode & 0o777 : undefined);
  try {
    if (existing) await inheritAccess(file, existing);
    await writeFile(file, chunks);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Copies the owner and mode if possible. The user or the disk may not allow it, and the save must still succeed. */
async function inheritAccess(file: FileHandle, { uid, gid, mode }: Stats): Promise<void> {
  await Promise.allSettled([file.chown(uid, gid), file.chmod(mode & 0o777)]);
}
