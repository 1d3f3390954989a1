import type { Settings } from '#shared/ipc/settings';
import { type TaskRunner, WorkerPool } from '../jobs/worker-pool';
import type { ModeServices } from '../modes/common/mode';
import { MAIN_MODES } from '../modes/registry';
import { Store } from '../store/store';
import { appHandlers } from './app-handlers';
import { bookHandlers } from './book-handlers';
import { draftHandlers } from './draft-handlers';
import { editorHandlers } from './editor-handlers';
import { delivererOf, exportHandlers } from './export-handlers';
import { FaultLog } from './fault-log';
import { MazeFiles, type PendingFile } from './maze-files';
import { mazeHandlers } from './maze-handlers';
import { OpenMazes } from './open-mazes';
import type { PageHost } from './page-host';
import { PageJobs } from './page-jobs';
import { pictureHandlers } from './picture-handlers';
import { RecentFiles } from './recent-files';
import { type RecordServices, recordHandlers } from './record-handlers';
import { Referee } from './referee';
import { SerialQueue } from './serial-queue';
import { type Connection, PageConnection, type Service, type ServiceOptions } from './service';
import { StoredMazes } from './stored-mazes';

export class GameService implements Service {
  private readonly hosts = new Set<PageHost>();
  private readonly records: RecordServices;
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
    const started = Object.entries(MAIN_MODES).map(([id, mode]) => [id, mode.start(store, workers)]);
    const modes: ModeServices = Object.fromEntries(started);
    this.records = { store, modes, referee: new Referee(store, modes), queue: new SerialQueue() };
    this.records.referee.catchUp();
  }

  get settings(): Settings {
    return this.store.settings;
  }

  connect(host: PageHost): Connection {
    const { workers, store, log, recent } = this;
    const jobs = new PageJobs(workers, host);
    const mazes = new OpenMazes();
    const stored = new StoredMazes(store, mazes, jobs, workers);
    const takePending = (): PendingFile | undefined => this.takePending();
    const files = new MazeFiles({ jobs, workers, mazes, stored, recent, host, takePending });
    const handlers = {
      ...appHandlers(host, store, log),
      ...mazeHandlers(jobs, mazes, files),
      ...pictureHandlers(jobs, mazes, files),
      ...editorHandlers(jobs, mazes, files, this.records),
      ...bookHandlers(this.records, stored),
      ...draftHandlers(this.records),
      ...exportHandlers(jobs, stored, host.dialogs, files),
      ...recordHandlers(this.records, stored, mazes, jobs, delivererOf(host.dialogs)),
    };
    this.hosts.add(host);
    const close = (): void => {
      this.hosts.delete(host);
      jobs.cancelAll();
    };
    return new PageConnection(handlers, close, (error) => log.write('main', error));
  }

  offerFile(path: string, toEdit = false): void {
    this.pending = { path, toEdit };
    for (const host of this.hosts) host.notify({ name: 'file.pending', payload: {} });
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
  return new GameService(new WorkerPool(options.workerPath), new Store(options.dataDir, MAIN_MODES), options.dataDir);
}
