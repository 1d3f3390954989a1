import type { Result } from '#shared/ipc/contract';
import type { Language } from '#shared/text/languages';
import type { TaskName } from './tasks';

export interface WorkerRequest {
  readonly task: TaskName;
  readonly input: unknown;
  /** Sent with every task, because each thread has its own translator. */
  readonly language: Language;
}

export type WorkerMessage =
  | { readonly progress: number }
  | {
      readonly result: Result<unknown>;
      /** Whether the worker now holds a picture that it has read. */
      readonly keepsPicture: boolean;
    };
