import type { Result } from '../../src-shared/ipc/contract';
import type { TaskName } from './tasks';

export interface Order {
  readonly task: TaskName;
  readonly input: unknown;
}

export type Report = { readonly progress: number } | { readonly result: Result<unknown> };
