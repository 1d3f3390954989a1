import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, isAbsolute, join } from 'node:path';
import { z } from 'zod';
import type { RecentFile } from '#shared/ipc/contract';
import { writeAtomically } from '../files/atomic-write';

const MOST = 10;
const PATHS = z.array(z.string().refine(isAbsolute));

/** Unlike an index, this id still means the same file after the list has changed. */
function idOf(path: string): string {
  return createHash('sha256').update(path).digest('hex').slice(0, 16);
}

/** The files last opened or saved, newest first. The page learns their names, never their paths. */
export class RecentFiles {
  private readonly file: string | undefined;
  private changes: Promise<void> = Promise.resolve();

  /** Without a folder the list stays empty. */
  constructor(folder: string | undefined) {
    this.file = folder && join(folder, 'recent.json');
  }

  async list(): Promise<RecentFile[]> {
    await this.changes;
    return (await this.read()).map((path) => ({ id: idOf(path), name: basename(path) }));
  }

  async pathOf(id: string): Promise<string | undefined> {
    return (await this.read()).find((path) => idOf(path) === id);
  }

  add(path: string): Promise<void> {
    return this.change((paths) => [path, ...paths.filter((other) => other !== path)].slice(0, MOST));
  }

  forget(path: string): Promise<void> {
    return this.change((paths) => paths.filter((other) => other !== path));
  }

  /** Reads the file each time, since another copy of the game may share the folder. */
  private async read(): Promise<string[]> {
    try {
      return this.file ? PATHS.parse(JSON.parse(await readFile(this.file, 'utf8'))).slice(0, MOST) : [];
    } catch {
      return [];
    }
  }

  private change(edit: (paths: string[]) => string[]): Promise<void> {
    const write = async (): Promise<void> => {
      if (this.file) await writeAtomically(this.file, [Buffer.from(JSON.stringify(edit(await this.read())))]);
    };
    // Opening or saving a maze must not fail because this list cannot be written.
    this.changes = this.changes.then(write).catch(() => undefined);
    return this.changes;
  }
}
