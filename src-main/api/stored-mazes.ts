import type { JobId, MazeId, OpenMaze } from '#shared/ipc/contract';
import type { MazeData } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import type { TaskRunner } from '../jobs/worker-pool';
import type { Durability } from '../store/database';
import { packMaze } from '../store/maze-codec';
import type { Tables, Transactions } from '../store/store';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';

/** Bounds the memory that a disk can cost by staying full. */
const MOST_UNWRITTEN = 32;

/** Carries mazes between one page's open ones and the database. */
export class StoredMazes {
  private readonly unwritten = new Map<MazeId, MazeData>();

  constructor(
    private readonly store: Transactions,
    private readonly open: OpenMazes,
    private readonly jobs: PageJobs,
    private readonly workers: TaskRunner,
  ) {}

  /** Opens a stored maze for the page. */
  async load(job: JobId, id: MazeId): Promise<OpenMaze> {
    const packed = this.store.read(({ mazes }) => mazes.packed(id));
    return this.open.add({ id, data: this.underLibraryName(id, await this.jobs.run(job, 'unpack', packed)) });
  }

  /** An open maze or else a stored one, which this does not open. */
  async find(id: MazeId): Promise<MazeData> {
    if (this.open.has(id)) return this.open.get(id);
    const waiting = this.unwritten.get(id);
    if (waiting) return waiting;
    const packed = this.store.read(({ mazes }) => (mazes.has(id) ? mazes.packed(id) : undefined));
    if (!packed) throw new UserError('maze.unknown');
    return this.workers.run('unpack', packed);
  }

  async findForExport(id: MazeId): Promise<MazeData> {
    return this.underLibraryName(id, await this.find(id));
  }

  /** The page tries a failed write again, perhaps many mazes later, and the maze must still be there then. */
  async holdUntilWritten(id: MazeId, write: () => Promise<void>): Promise<void> {
    if (this.open.has(id) && this.unwritten.size < MOST_UNWRITTEN) this.unwritten.set(id, this.open.get(id));
    await write();
    this.unwritten.delete(id);
  }

  /** The maze is stored in the transaction that points to it, so no other copy can collect it in between. */
  async writeWith(maze: OpenMaze, work: (tables: Tables) => void, durability?: Durability): Promise<void> {
    const done = this.store.write((tables) => {
      if (!tables.mazes.update(maze)) return false;
      work(tables);
      return true;
    }, durability);
    if (done) return;
    const packed = await packMaze(maze.data);
    this.store.write((tables) => {
      tables.mazes.add(maze, packed);
      work(tables);
    }, durability);
  }

  private underLibraryName(id: MazeId, data: MazeData): MazeData {
    try {
      const name = this.store.read(({ library }) => library.nameOf(id));
      return name === undefined ? data : { ...data, name };
    } catch {
      // Saving to a file has to work when the database does not.
      return data;
    }
  }
}
