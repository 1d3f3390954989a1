import { WorkerPool } from '../jobs/worker-pool';
import { Store } from '../store/store';
import { GameService } from './game-service';
import type { Service, ServiceOptions } from './service';

export function createService(options: ServiceOptions): Service {
  return new GameService(new WorkerPool(options.workerPath), new Store(options.dataDir), options.dataDir);
}
