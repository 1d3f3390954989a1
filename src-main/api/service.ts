import { z } from 'zod';
import type { Channel, Result } from '#shared/ipc/contract';
import type { Settings } from '#shared/ipc/settings';
import { UserError } from '#shared/text/user-error';
import type { Handlers } from './handlers';
import type { PageHost } from './page-host';
import { REQUEST_SCHEMAS } from './request-schemas';

/** One page's connection to main. */
export interface Connection {
  /** Checks and answers a request. Never rejects. */
  handle(channel: unknown, request: unknown): Promise<Result<unknown>>;
  /** The page has gone or reloaded: stop its jobs. */
  close(): void;
}

/** All of main that is the same in both hosts. */
export interface Service {
  readonly settings: Settings;
  connect(host: PageHost): Connection;
  /** Holds a file until a page takes it, and tells the pages that are already there. */
  offerFile(path: string, toEdit?: boolean): void;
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

/** Checks each request before it reaches a handler, and turns each error into a reply. */
export class PageConnection implements Connection {
  constructor(
    private readonly handlers: Handlers,
    readonly close: () => void,
    private readonly onUnexpected?: (error: unknown) => void,
  ) {}

  async handle(channel: unknown, request: unknown): Promise<Result<unknown>> {
    try {
      const name = typeof channel === 'string' ? channel.slice(0, 60) : '?';
      if (!isChannel(channel)) throw new UserError('badRequest', { channel: name, detail: 'unknown channel' });
      return { ok: true, value: (await this.dispatch(channel, request)) ?? null };
    } catch (error) {
      const fault = UserError.wrap(error).toFault();
      if (fault.code === 'unexpected') this.onUnexpected?.(error);
      return { ok: false, fault };
    }
  }

  private dispatch<C extends Channel>(channel: C, request: unknown): unknown {
    const checked = REQUEST_SCHEMAS[channel].safeParse(request);
    if (checked.success) return this.handlers[channel](checked.data);
    // The validator's words are for a bug report, and mean nothing to a player.
    this.onUnexpected?.(`${channel} was refused: ${z.prettifyError(checked.error)}`);
    const [issue] = checked.error.issues;
    const isTooLong = issue.code === 'too_big' && issue.origin === 'string';
    throw isTooLong ? new UserError('store.tooLong', { limit: Number(issue.maximum) }) : new UserError('store.refused');
  }
}

function isChannel(channel: unknown): channel is Channel {
  return typeof channel === 'string' && Object.hasOwn(REQUEST_SCHEMAS, channel);
}
