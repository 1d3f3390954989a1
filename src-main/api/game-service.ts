import type { Settings } from '../../src-shared/ipc/settings';
import type { TaskRunner } from '../jobs/worker-pool';
import type { Store } from '../store/store';
import { appHandlers } from './app-handlers';
import { exportHandlers } from './export-handlers';
import { MazeFiles } from './maze-files';
import { mazeHandlers } from './maze-handlers';
import { OpenMazes } from './open-mazes';
import { PageConnection } from './page-connection';
import { PageJobs } from './page-jobs';
import { type Records, recordHandlers } from './record-handlers';
import { Referee } from './referee';
import type { Connection, Service } from './service';
import type { Shell } from './shell';
import { StoredMazes } from './stored-mazes';
import { studioHandlers } from './studio-handlers';
import { Turns } from './turns';

export class GameService implements Service {
  private readonly shells = new Set<Shell>();
  private readonly records: Records;
  private pendingPath: string | undefined;

  constructor(
    private readonly workers: TaskRunner & { close(): void },
    private readonly store: Store,
  ) {
    this.records = { store, referee: new Referee(store, workers), turns: new Turns() };
    this.records.referee.catchUp();
  }

  get settings(): Settings {
    return this.store.settings;
  }

  connect(shell: Shell): Connection {
    const { workers, store } = this;
    const jobs = new PageJobs(workers, shell);
    const mazes = new OpenMazes();
    const stored = new StoredMazes(store, mazes, jobs, workers);
    const takePendingPath = (): string | undefined => this.takePendingPath();
    const files = new MazeFiles({ jobs, workers, mazes, stored, dialogs: shell.dialogs, takePendingPath });
    const handlers = {
      ...appHandlers(shell, store),
      ...mazeHandlers(jobs, mazes, files),
      ...studioHandlers(jobs, mazes),
      ...exportHandlers(jobs, stored, shell.dialogs),
      ...recordHandlers(this.records, stored),
    };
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

  savesFinished(): Promise<void> {
    return this.records.turns.finished();
  }

  close(): void {
    this.workers.close();
    this.store.close();
  }

  private takePendingPath(): string | undefined {
    const path = this.pendingPath;
    this.pendingPath = undefined;
    return path;
  }
}
