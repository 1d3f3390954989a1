import { randomBytes } from 'node:crypto';
import { rmSync, type Stats } from 'node:fs';
import { type FileHandle, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type FileDestination, findDestination } from './destination';
import { systemCode, writeFailure } from './system-error';
import { writeToStream } from './write-stream';

export const RETRY_PAUSES_MS = [20, 40, 80, 160, 320, 640, 1280];

/** How Windows refuses a rename while a virus scanner or an indexer has either file open. */
export function isHeld(error: unknown): boolean {
  return ['EPERM', 'EACCES', 'EBUSY'].includes(systemCode(error) ?? '');
}

const unfinishedDrafts = new Set<string>();

/** Afterwards the path holds either all of the chunks or what it held before. Devices and pipes are just written to. */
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

/** For a process that must end in the middle of a save. */
export function discardUnfinishedWrites(): void {
  for (const draft of unfinishedDrafts) rmSync(draft, { force: true });
}

async function replaceFile({ path, existing }: FileDestination, chunks: Iterable<Uint8Array>): Promise<void> {
  // Beside the file, since a rename cannot cross disks; not named after it, since its name may be as long as allowed.
  const draft = `${dirname(path)}${sep}.mazewright-${randomBytes(6).toString('hex')}.tmp`;
  unfinishedDrafts.add(draft);
  try {
    await writeDraft(draft, chunks, existing);
    await renamePatiently(draft, path);
  } catch (error) {
    await Promise.allSettled([rm(draft, { force: true })]);
    throw error;
  } finally {
    unfinishedDrafts.delete(draft);
  }
}

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const pause of process.platform === 'win32' ? RETRY_PAUSES_MS : []) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!isHeld(error)) throw error;
      await sleep(pause);
    }
  }
  await rename(from, to);
}

async function writeDraft(draft: string, chunks: Iterable<Uint8Array>, existing?: Stats): Promise<void> {
  const file = await open(draft, 'wx', existing ? existing.mode & 0o777 : undefined);
  try {
    if (existing) await inheritAccess(file, existing);
    await writeFile(file, chunks);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Not every user may set an owner and not every disk knows modes; neither is a reason to lose the save. */
async function inheritAccess(file: FileHandle, { uid, gid, mode }: Stats): Promise<void> {
  await Promise.allSettled([file.chown(uid, gid), file.chmod(mode & 0o777)]);
}
