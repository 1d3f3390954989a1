import type { JobId, MazeId, OpenMaze } from '#shared/game/ids';
import type { MazeData } from '#shared/maze/maze';
import { UserError } from '#shared/text/user-error';
import type { TaskRunner } from '../jobs/worker-pool';
import type { Durability } from '../store/database';
import { packMaze } from '../store/maze-codec';
import type { Tables, Transactions } from '../store/store';
import type { OpenMazes } from './open-mazes';
import type { PageJobs } from './page-jobs';

/** Limits the memory that is used while the disk stays full. */
const MOST_UNWRITTEN = 32;

/** Moves mazes between one page's open mazes and the database. */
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

  /** Keeps the maze in memory until the write succeeds, since the page may retry after many other mazes were opened. */
  async holdUntilWritten(id: MazeId, write: () => Promise<void>): Promise<void> {
    if (this.open.has(id) && this.unwritten.size < MOST_UNWRITTEN) this.unwritten.set(id, this.open.get(id));
    await write();
    this.unwritten.delete(id);
  }

  /**
   * Stores the maze in the same transaction as `work`, so that no other running copy can delete it as unused in
   * between.
   */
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
