import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Windows makes symbolic links only in Developer Mode or for an administrator. A junction to a folder needs neither. */
export const CAN_SYMLINK = process.platform !== 'win32' || trySymlink();

function trySymlink(): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-link-'));
  try {
    symlinkSync('target', join(folder, 'link'));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPERM') return false;
    throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
