import { currentLanguage } from '#shared/text/translate';
import { UserError } from '#shared/text/user-error';
import type { WorkerMessage, WorkerRequest } from './messages';
import type { TaskInput, TaskName, TaskOutput } from './tasks';
import { Thread } from './thread';

interface TaskControl {
  readonly signal?: AbortSignal;
  readonly progress?: (fraction: number) => void;
}

export interface TaskRunner {
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, control?: TaskControl): Promise<TaskOutput<Name>>;
}

/** More workers would only compete for cores and memory, so further tasks wait. */
const MAX_BUSY = 4;
const MAX_IDLE = 2;
/** These tasks run on the worker that has cached the picture, so that it is not decoded again. */
const USE_CACHED_PICTURE: readonly TaskName[] = ['decode', 'drawRoute'];

/** Runs tasks in worker threads. Cancelling ends the thread, which is the only way to stop a hot loop at once. */
export class WorkerPool implements TaskRunner {
  private readonly idle: Thread[] = [];
  private readonly busy = new Set<Thread>();
  private readonly waiting: (() => void)[] = [];
  /** The worker that caches the last picture. It takes no other tasks, because cancelling one would terminate it. */
  private pictureWorker: Thread | undefined;
  private closed = false;

  constructor(private readonly workerPath: string) {
    this.ensureIdleWorker();
  }

  async run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    control: TaskControl = {},
  ): Promise<TaskOutput<Name>> {
    const preferred = (): Thread | undefined => (USE_CACHED_PICTURE.includes(task) ? this.pictureWorker : undefined);
    while (!this.hasRoomFor(preferred()) && !control.signal?.aborted) await this.nextTurn(control.signal);
    if (this.closed || control.signal?.aborted) throw new UserError('cancelled');
    const worker = preferred() ?? this.idle.pop() ?? this.spawn();
    this.busy.add(worker);
    try {
      return (await this.runOnWorker(
        worker,
        { task, input, language: currentLanguage() },
        control,
      )) as TaskOutput<Name>;
    } finally {
      this.busy.delete(worker);
      this.ensureIdleWorker();
      for (const wake of this.waiting.splice(0)) wake();
    }
  }

  close(): void {
    this.closed = true;
    for (const worker of [...this.idle.splice(0), ...this.busy]) worker.end();
    this.pictureWorker?.end();
  }

  private hasRoomFor(worker: Thread | undefined): boolean {
    return this.busy.size < MAX_BUSY && !(worker && this.busy.has(worker));
  }

  /** Resolves when a worker comes free, or as soon as the waiting task is cancelled. */
  private nextTurn(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      signal?.addEventListener('abort', wake);
      this.waiting.push(wake);
    });
  }

  private runOnWorker(worker: Thread, request: WorkerRequest, { signal, progress }: TaskControl): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const release = (reusable: boolean, keepsPicture = false): void => {
        worker.off('message', onMessage).off('error', onError).off('exit', onCancel);
        signal?.removeEventListener('abort', onCancel);
        if (this.pictureWorker === worker) this.pictureWorker = undefined;
        if (keepsPicture && !this.closed && !this.pictureWorker) this.pictureWorker = worker;
        else if (reusable && !keepsPicture && !this.closed && this.idle.length < MAX_IDLE) this.idle.push(worker);
        else worker.end();
      };
      const onMessage = (message: WorkerMessage): void => {
        if ('progress' in message) {
          progress?.(message.progress);
          return;
        }
        release(true, message.keepsPicture);
        if (message.result.ok) resolve(message.result.value);
        else reject(UserError.fromFault(message.result.fault));
      };
      const onError = (error: NodeJS.ErrnoException): void => {
        release(false);
        reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new UserError('outOfMemory') : error);
      };
      const onCancel = (): void => {
        release(false);
        reject(new UserError('cancelled'));
      };
      worker.on('message', onMessage).on('error', onError).on('exit', onCancel);
      signal?.addEventListener('abort', onCancel);
      worker.postMessage(request);
    });
  }

  /** Keeps a worker ready, because starting a thread takes longer than making a small maze. */
  private ensureIdleWorker(): void {
    if (!this.closed && this.idle.length === 0) this.idle.push(this.spawn());
  }

  private spawn(): Thread {
    const worker = new Thread(this.workerPath);
    const forget = (): void => {
      if (this.pictureWorker === worker) this.pictureWorker = undefined;
      if (this.idle.includes(worker)) this.idle.splice(this.idle.indexOf(worker), 1);
    };
    return worker.on('error', forget).on('exit', forget);
  }
}
