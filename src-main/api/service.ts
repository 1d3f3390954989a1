import type { Result } from '../../src-shared/ipc/contract';
import type { Settings } from '../../src-shared/ipc/settings';
import type { Shell } from './shell';

/** One page's dealings with main. */
export interface Connection {
  /** Checks and answers a request. Never rejects. */
  handle(channel: unknown, request: unknown): Promise<Result<unknown>>;
  /** The page has gone or reloaded: stop its jobs. */
  close(): void;
}

/** All of main that is the same in both hosts. */
export interface Service {
  readonly settings: Settings;
  connect(shell: Shell): Connection;
  /** Holds a file until a page takes it, and tells the pages that are already there. */
  offerFile(path: string): void;
  /** Resolves when every save that has arrived is written. A host waits for it before it closes the service. */
  savesFinished(): Promise<void>;
  /** Stops the workers and closes the database. */
  close(): void;
}

export interface ServiceOptions {
  readonly dataDir: string;
  /** The absolute path of the worker bundle. */
  readonly workerPath: string;
}
