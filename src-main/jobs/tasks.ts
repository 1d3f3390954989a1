import { EXPORT_TASKS } from './export-tasks';
import { judge, parOf } from './judge';
import { MAZE_TASKS } from './maze-tasks';
import { ROUTE_TASKS } from './route-tasks';

/** The work that is too heavy for the thread that serves the window. Each input is the worker's own copy. */
export const TASKS = { ...MAZE_TASKS, ...ROUTE_TASKS, ...EXPORT_TASKS, judge, par: parOf };

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;
