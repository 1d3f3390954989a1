import { WorkerPool } from '../jobs/worker-pool';
import { type Connection as Database, openDatabase } from '../store/database';
import { SettingsStore } from '../store/settings-store';
import { appHandlers } from './app-handlers';
import { MazeFiles } from './maze-files';
import { mazeHandlers } from './maze-handlers';
import { OpenMazes } from './open-mazes';
import { PageConnection } from './page-connection';
import { PageJobs } from './page-jobs';
import type { Connection, Service, ServiceOptions } from './service';
import type { Shell } from './shell';

export function createService(options: ServiceOptions): Service {
  return new GameService(new WorkerPool(options.workerPath), openDatabase(options.dataDir));
}

class GameService implements Service {
  private readonly shells = new Set<Shell>();
  private pendingPath: string | undefined;

  constructor(
    private readonly workers: WorkerPool,
    private readonly database: Database,
  ) {}

  connect(shell: Shell): Connection {
    const { workers } = this;
    const jobs = new PageJobs(workers, shell);
    const mazes = new OpenMazes();
    const takePendingPath = (): string | undefined => this.takePendingPath();
    const files = new MazeFiles({ jobs, workers, mazes, dialogs: shell.dialogs, takePendingPath });
    const handlers = { ...appHandlers(shell, new SettingsStore(this.database)), ...mazeHandlers(jobs, mazes, files) };
    this.shells.add(shell);
    return new PageConnection(handlers, () => {
      this.shells.delete(shell);
      jobs.cancelAll();
    });
  }

  offerFile(path: string): void {
    this.pendingPath = path;
    for (const shell of this.shells) shell.notify({ name: 'file.pending', payload: {} });
  }

  close(): void {
    this.workers.close();
    this.database.close();
  }

  private takePendingPath(): string | undefined {
    const path = this.pendingPath;
    this.pendingPath = undefined;
    return path;
  }
}
