import { signal } from '@preact/signals';
import type { Channel, Request } from '#shared/ipc/contract';
import { UserError } from '#shared/text/user-error';
import type { Client } from './client';
import { until } from './until';

const RETRY_MS = 2000;

/** Sends every write, in order. A write that the disk refuses is retried until it works, and later ones wait. */
export class Outbox {
  /** Why nothing is being saved, for as long as that lasts. */
  readonly saveError = signal<UserError>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: Pick<Client, 'call'>,
    private readonly reportFailure: (error: unknown) => void,
  ) {}

  /** Resolves once it is written. Rejects only if retrying would not help. */
  send<Value>(write: () => Promise<Value>): Promise<Value> {
    const written = this.last.then(() => this.retry(write));
    this.last = written.catch(() => undefined);
    return written;
  }

  /** Resolves to whether it was written. If not, the player has been told. */
  write<C extends Channel>(channel: C, request: Request<C>): Promise<boolean> {
    return this.writeWith((client) => client.call(channel, request));
  }

  /** The same for a write that takes several requests, between which no other write may come. */
  async writeWith(write: (client: Pick<Client, 'call'>) => Promise<unknown>): Promise<boolean> {
    try {
      await this.send(() => write(this.client));
      return true;
    } catch (error) {
      this.reportFailure(error);
      return false;
    }
  }

  /** For a write that must happen now or never. It fails at once while saving does not work. */
  async writeNow<C extends Channel>(channel: C, request: Request<C>): Promise<boolean> {
    await this.settled();
    try {
      if (this.saveError.value) throw new UserError('store.notNow');
      await this.client.call(channel, request);
      return true;
    } catch (error) {
      this.reportFailure(error);
      return false;
    }
  }

  /** Stops all further writes, for a page that is about to reload on other data. */
  close(): void {
    this.last = new Promise(() => undefined);
  }

  /** Resolves when all that was sent so far is written, or is stuck. */
  settled(): Promise<void> {
    return until(() => this.saveError.value !== undefined, this.last);
  }

  private async retry<Value>(write: () => Promise<Value>): Promise<Value> {
    try {
      for (;;) {
        try {
          return await write();
        } catch (error) {
          const failure = UserError.wrap(error);
          if (!isCannotSave(failure)) throw failure;
          if (this.saveError.peek()?.code !== failure.code) this.saveError.value = failure;
        }
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      }
    } finally {
      this.saveError.value = undefined;
    }
  }
}

/** Runs `write`, and then `recover` if main answers that another window wrote first. */
export async function unlessStale(write: () => Promise<unknown>, recover: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (UserError.wrap(error).code !== 'store.outOfStep') throw error;
    await recover();
  }
}

export function isCannotSave({ code }: { readonly code: string }): boolean {
  return code.startsWith('store.cannotSave');
}
