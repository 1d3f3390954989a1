import { basename, extname } from 'node:path';
import type { JobId, MazeId, NamedBytes, OpenMaze, Reply } from '../../src-shared/ipc/contract';
import { MAX_GAME_FILE_BYTES } from '../../src-shared/maze/limits';
import type { MazeData } from '../../src-shared/maze/maze';
import { UserError } from '../../src-shared/text/user-error';
import { writeAtomically } from '../files/atomic-write';
import { readLimited } from '../files/read-file';
import type { TaskRunner } from '../jobs/worker-pool';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';
import type { FileDialogs } from './shell';
import type { StoredMazes } from './stored-mazes';

export interface FileSurroundings {
  readonly jobs: PageJobs;
  readonly workers: TaskRunner;
  readonly mazes: OpenMazes;
  readonly stored: Pick<StoredMazes, 'findForExport'>;
  readonly dialogs: FileDialogs | undefined;
  takePendingPath(): string | undefined;
}

/** Opening and saving. Paths come from the system or its dialogs, never from the page. */
export class MazeFiles {
  /** Where Save writes without asking: the file that the maze came from or last went to. */
  private home: { readonly maze: MazeId; readonly path: string } | undefined;

  constructor(private readonly around: FileSurroundings) {}

  async decode(job: JobId, file: NamedBytes): Promise<OpenMaze> {
    if (file.bytes.length > MAX_GAME_FILE_BYTES) {
      throw new UserError('file.tooBig', { name: file.name, limit: MAX_GAME_FILE_BYTES / 2 ** 20 });
    }
    return this.around.mazes.add(await this.around.jobs.run(job, 'decode', file));
  }

  async encode(id: MazeId): Promise<NamedBytes> {
    const maze = await this.around.stored.findForExport(id);
    return { name: fileNameFor(maze), bytes: await this.around.workers.run('encode', maze) };
  }

  openPending(job: JobId): Promise<OpenMaze | null> {
    return this.openPath(job, this.around.takePendingPath());
  }

  async openChosen(job: JobId): Promise<OpenMaze | null> {
    return this.openPath(job, await this.dialogs('file.open').askOpenPath());
  }

  async save(id: MazeId, askForPath: boolean): Promise<Reply<'file.save'>> {
    const dialogs = this.dialogs('file.save');
    const { name, bytes } = await this.encode(id);
    const known = this.home?.maze === id ? this.home.path : undefined;
    const path = known && !askForPath ? known : await dialogs.askSavePath(known ?? name);
    if (!path) return null;
    await writeAtomically(path, [bytes]);
    this.home = { maze: id, path };
    return { name: basename(path) };
  }

  private async openPath(job: JobId, path: string | undefined): Promise<OpenMaze | null> {
    if (!path) return null;
    const maze = await this.decode(job, { name: basename(path), bytes: await readLimited(path, MAX_GAME_FILE_BYTES) });
    if (extname(path).toLowerCase() === '.maze') this.home = { maze: maze.id, path };
    return maze;
  }

  private dialogs(channel: string): FileDialogs {
    if (!this.around.dialogs) throw new UserError('badRequest', { channel, detail: 'this host has no file dialogs' });
    return this.around.dialogs;
  }
}

function fileNameFor({ name, recipe, width, height }: MazeData): string {
  const wanted = name || ['maze', `${width}x${height}`, recipe?.seed].filter(Boolean).join('-');
  const safe = wanted.replace(/[^\p{L}\p{M}\p{N} _-]+/gu, '_').trim();
  return `${[...safe].slice(0, 60).join('') || 'maze'}.maze`;
}
