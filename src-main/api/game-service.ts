import type { Settings } from '#shared/ipc/settings';
import type { TaskRunner } from '../jobs/worker-pool';
import { WorkerPool } from '../jobs/worker-pool';
import { Store } from '../store/store';
import { appHandlers } from './app-handlers';
import { draftHandlers } from './draft-handlers';
import { editorHandlers } from './editor-handlers';
import { exportHandlers } from './export-handlers';
import { FaultLog } from './fault-log';
import { MazeFiles, type PendingFile } from './maze-files';
import { mazeHandlers } from './maze-handlers';
import { OpenMazes } from './open-mazes';
import { PageJobs } from './page-jobs';
import { PuzzleShelf } from './puzzle-shelf';
import { RecentFiles } from './recent-files';
import { type Records, recordHandlers } from './record-handlers';
import { Referee } from './referee';
import { SerialQueue } from './serial-queue';
import type { Connection, Service, ServiceOptions } from './service';
import { PageConnection } from './service';
import type { Shell } from './shell';
import { StoredMazes } from './stored-mazes';
import { studioHandlers } from './studio-handlers';

export class GameService implements Service {
  private readonly shells = new Set<Shell>();
  private readonly records: Records;
  private readonly log: FaultLog;
  private readonly recent: RecentFiles;
  private pending: PendingFile | undefined;

  constructor(
    private readonly workers: TaskRunner & { close(): void },
    private readonly store: Store,
    dataDir?: string,
  ) {
    this.log = new FaultLog(dataDir);
    this.recent = new RecentFiles(dataDir);
    const puzzles = new PuzzleShelf(workers);
    this.records = { store, puzzles, referee: new Referee(store, workers, puzzles), queue: new SerialQueue() };
    this.records.referee.catchUp();
  }

  get settings(): Settings {
    return this.store.settings;
  }

  connect(shell: Shell): Connection {
    const { workers, store, log, recent } = this;
    const jobs = new PageJobs(workers, shell);
    const mazes = new OpenMazes();
    const stored = new StoredMazes(store, mazes, jobs, workers);
    const takePending = (): PendingFile | undefined => this.takePending();
    const files = new MazeFiles({ jobs, workers, mazes, stored, recent, shell, takePending });
    const handlers = {
      ...appHandlers(shell, store, log),
      ...mazeHandlers(jobs, mazes, files),
      ...studioHandlers(jobs, mazes),
      ...editorHandlers(jobs, mazes, files, this.records),
      ...draftHandlers(this.records),
      ...exportHandlers(jobs, stored, shell.dialogs, files),
      ...recordHandlers(this.records, stored, mazes, jobs),
    };
    this.shells.add(shell);
    const hangUp = (): void => {
      this.shells.delete(shell);
      jobs.cancelAll();
    };
    return new PageConnection(handlers, hangUp, (error) => log.write('main', error));
  }

  offerFile(path: string, toEdit = false): void {
    this.pending = { path, toEdit };
    for (const shell of this.shells) shell.notify({ name: 'file.pending', payload: {} });
  }

  savesFinished(): Promise<void> {
    return this.records.queue.finished();
  }

  close(): void {
    this.workers.close();
    this.store.close();
  }

  private takePending(): PendingFile | undefined {
    const { pending } = this;
    this.pending = undefined;
    return pending;
  }
}

export function createService(options: ServiceOptions): Service {
  return new GameService(new WorkerPool(options.workerPath), new Store(options.dataDir), options.dataDir);
}
