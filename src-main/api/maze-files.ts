import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import type { JobId, MazeId } from '#shared/game/ids';
import type { RecentFile, Reply } from '#shared/ipc/contract';
import {
  FIRST_READING,
  type ImportOptions,
  type NamedBytes,
  type PendingReading,
  type Reading,
} from '#shared/ipc/exchange';
import { MAX_GAME_FILE_BYTES } from '#shared/maze/limits';
import { t } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import { writeAtomically } from '../files/atomic-write';
import { readLimited } from '../files/read-file';
import { MOUSE_RUN_EXTENSION, splitMouseRun } from '../formats/maze-file/mouse-run';
import type { TaskRunner } from '../jobs/worker-pool';
import { fileNameFor, safeFileName } from './file-name';
import type { OpenMazes } from './open-mazes';
import type { FileDialogs, PageHost } from './page-host';
import type { PageJobs } from './page-jobs';
import type { RecentFiles } from './recent-files';
import type { StoredMazes } from './stored-mazes';

/** A file that the command line or the system has handed over. */
export interface PendingFile {
  readonly path: string;
  readonly toEdit: boolean;
}

export interface FileDependencies {
  readonly jobs: PageJobs;
  readonly workers: TaskRunner;
  readonly mazes: OpenMazes;
  readonly stored: Pick<StoredMazes, 'findForExport'>;
  readonly recent: RecentFiles;
  readonly host: Pick<PageHost, 'dialogs' | 'noteRecentFile'>;
  takePending(): PendingFile | undefined;
}

interface OfferedFile {
  /** The job that first opened it. */
  readonly id: JobId;
  readonly file: NamedBytes;
}

/** Opening and saving. Paths come from the system or its dialogs, never from the page. */
export class MazeFiles {
  /** The file that the maze was opened from or last saved to. Save writes there without asking. */
  private savedTo: { readonly maze: MazeId; readonly path: string } | undefined;
  /**
   * Kept for reading again with other options: the file in the preview, and the latest file, which may have been
   * refused.
   */
  private readonly kept: { read?: OfferedFile; offered?: OfferedFile } = {};

  constructor(private readonly uses: FileDependencies) {}

  async decode(job: JobId, file: NamedBytes, options = FIRST_READING): Promise<Reading> {
    if (file.bytes.length > MAX_GAME_FILE_BYTES) {
      throw new UserError('file.tooBig', { name: file.name, limit: MAX_GAME_FILE_BYTES / 2 ** 20 });
    }
    this.kept.offered = { id: job, file };
    return this.reread(job, job, options);
  }

  async drawRoute(job: JobId, file: JobId, options: ImportOptions): Promise<NamedBytes> {
    const source = this.keptFile(file).file;
    const bytes = await this.uses.jobs.run(job, 'drawRoute', { ...source, options });
    const stem = basename(source.name, extname(source.name));
    return { name: safeFileName(stem, `-${t('printing.answerFile')}.png`), bytes };
  }

  async reread(job: JobId, file: JobId, options: ImportOptions, hasCopy = false): Promise<Reading> {
    const source = this.keptFile(file);
    const read = await this.uses.jobs.run(job, 'decode', { ...source.file, options, hasCopy });
    this.kept.read = source;
    if (!read.question) this.uses.mazes.add(read);
    return read;
  }

  async encode(id: MazeId): Promise<NamedBytes> {
    const maze = await this.uses.stored.findForExport(id);
    return { name: fileNameFor(maze, '.maze'), bytes: await this.uses.workers.run('encode', maze) };
  }

  async openPending(job: JobId): Promise<Reply<'file.takePending'>> {
    const pending = this.uses.takePending();
    if (pending && extname(pending.path) === MOUSE_RUN_EXTENSION) return this.openMouseRun(job, pending.path);
    // Such a file usually starts without a preview, so it is read with no conversion.
    const read = await this.openPath(job, pending?.path, {});
    return read && pending?.toEdit ? { ...read, toEdit: true } : read;
  }

  /** Lets a changed draft be saved to the same file as before. */
  moveSavePath(from: MazeId | undefined, to: MazeId): void {
    if (this.savedTo && this.savedTo.maze === from) this.savedTo = { ...this.savedTo, maze: to };
  }

  async openChosen(job: JobId): Promise<Reading | null> {
    return this.openPath(job, await this.dialogs('file.open').askOpenPath(), FIRST_READING);
  }

  listRecent(): Promise<RecentFile[]> {
    return this.uses.recent.list();
  }

  async openRecent(job: JobId, id: string): Promise<Reading | null> {
    const { recent } = this.uses;
    const path = await recent.pathOf(id);
    // Still try to open it, so that the player is told that it is gone.
    if (path && !existsSync(path)) await recent.forget(path);
    return this.openPath(job, path, FIRST_READING);
  }

  async save(id: MazeId, askForPath: boolean): Promise<Reply<'file.save'>> {
    const dialogs = this.dialogs('file.save');
    const { name, bytes } = await this.encode(id);
    const known = this.savedTo?.maze === id ? this.savedTo.path : undefined;
    const path = known && !askForPath ? known : await dialogs.askSavePath(known ?? name);
    if (!path) return null;
    await writeAtomically(path, [bytes]);
    this.savedTo = { maze: id, path };
    await this.remember(path);
    return { name: basename(path) };
  }

  keptFile(id: JobId): OfferedFile {
    const source = [this.kept.offered, this.kept.read].find((kept) => kept?.id === id);
    if (!source) throw new UserError('maze.unknown');
    return source;
  }

  private async openPath(job: JobId, path: string | undefined, options: ImportOptions): Promise<Reading | null> {
    if (!path) return null;
    const maze = await this.decode(
      job,
      { name: basename(path), bytes: await readLimited(path, MAX_GAME_FILE_BYTES) },
      options,
    );
    // Other programs call their files .maze too, and Save must not replace one of those unasked.
    if (!maze.question && maze.provenance.format === 'maze' && extname(path).toLowerCase() === '.maze')
      this.savedTo = { maze: maze.id, path };
    await this.remember(path);
    return maze;
  }

  private async openMouseRun(job: JobId, path: string): Promise<PendingReading> {
    const { maze, script } = splitMouseRun(await readLimited(path, MAX_GAME_FILE_BYTES));
    return { ...(await this.decode(job, { name: basename(path), bytes: maze }, {})), mouseScript: script };
  }

  private remember(path: string): Promise<void> {
    this.uses.host.noteRecentFile?.(path);
    return this.uses.recent.add(path);
  }

  private dialogs(channel: string): FileDialogs {
    const { dialogs } = this.uses.host;
    if (!dialogs) throw new UserError('badRequest', { channel, detail: 'this host has no file dialogs' });
    return dialogs;
  }
}
