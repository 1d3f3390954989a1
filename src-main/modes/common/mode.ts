import type { z } from 'zod';
import type { TaskInput, TaskName, TaskOutput } from '#main/jobs/tasks';
import type { TaskRunner } from '#main/jobs/worker-pool';
import type { StoredSession } from '#main/store/session-store';
import type { Tables, Transactions } from '#main/store/store';
import type { TermsColumns } from '#main/store/terms-codec';
import type { JobId, MazeId, OpenMaze, PlayerId, SessionId } from '#shared/game/ids';
import type { Channel, Reply, Request } from '#shared/ipc/contract';
import type { Delivery, NamedBytes } from '#shared/ipc/exchange';
import type { PlayerProgress } from '#shared/ipc/records';
import type { ModeId, Terms } from '#shared/modes/registry';

export type SchemasFor<Channels> = { readonly [C in keyof Channels & Channel]: z.ZodType<Request<C>> };
export type HandlersFor<Channels> = {
  readonly [C in keyof Channels & Channel]: (request: Request<C>) => Returned<C> | Promise<Returned<C>>;
};
/** Where the reply is always null, the handler returns nothing. */
// biome-ignore lint/suspicious/noConfusingVoidType: it is the return type of a handler
type Returned<C extends Channel> = Reply<C> extends null ? void : Reply<C>;

/** What main needs of a mode: how its games are opened, judged and kept. */
export interface MainMode<T extends Terms = Terms, Channels = unknown> {
  /** Checks the terms that a page sends. */
  readonly terms: z.ZodType<T>;
  readonly columns: TermsColumns<T>;
  /** Checks the requests on the mode's own channels. */
  readonly requests: SchemasFor<Channels>;
  /** Called once for each data folder that is opened. */
  start(store: Transactions, workers: TaskRunner): ModeService<T, Channels>;
}

export interface ModeService<T extends Terms = Terms, Channels = unknown> {
  /** Answers the mode's own channels for one page. */
  handlers(page: PageAccess): HandlersFor<Channels>;
  /**
   * Replays a game that has ended, and resolves to the write that keeps its result. It rejects with `run.impossible`
   * or `store.notWon` if the log earns no result.
   */
  judge(saved: StoredSession<T>): Promise<(tables: Tables) => void>;
  /** The mode's part of a player's progress. */
  progress(tables: Tables, player: PlayerId, query: Request<'progress.get'>): Partial<PlayerProgress>;
  /** Whether a result was kept for that game, which must then not be saved anew. */
  hasResult?(tables: Tables, session: SessionId): boolean;
  /** Whether deleting that game would cost the player their only ranked try. */
  isRankedTry?(tables: Tables, session: SessionId): boolean;
  /** Runs within the transaction of each save. */
  onSave?(tables: Tables, game: { session: SessionId; player: PlayerId; terms: T; isNew: boolean }): void;
  /** Finishes work that an earlier run of the program left undone. */
  catchUp?(): Promise<void>;
}

export type ModeServices = Readonly<Record<ModeId, ModeService>>;

/** What a mode's handlers may do for the page that asks. */
export interface PageAccess {
  /** Runs a task in a worker, as a job that the page can cancel. */
  run<Name extends TaskName>(job: JobId, task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>>;
  /** Lets the page name that maze in later requests. */
  open(maze: OpenMaze): void;
  /** Does the same for a stored maze. */
  load(job: JobId, maze: MazeId): Promise<OpenMaze>;
  /** Reads after all the saves and results that were sent before it. */
  read<Value>(work: (tables: Tables) => Value): Promise<Value>;
  /** Saves a file where the user says or, in a browser, gives it to the page. Null if the user backs out. */
  deliver(name: string, bytes: Uint8Array, companion?: NamedBytes): Promise<Delivery | null>;
  /** Has a saved game judged and its result kept, unless that was done before. */
  submit(session: SessionId): Promise<void>;
}
