import { signal } from '@preact/signals';
import type { Services } from '#renderer/shell/services';
import type { Channel, Reply, Request } from '#shared/ipc/contract';
import type { Autosaver } from './autosaver';

/** Has main judge a game that has ended. It belongs to the game, so that leaving the result at once loses nothing. */
export class Submission<C extends Extract<Channel, `${string}.submit`>> {
  readonly isPending = signal(false);
  /** Undefined until main has kept the result. */
  readonly result = signal<Reply<C>>();

  constructor(
    private readonly services: Services,
    private readonly autosaver: Autosaver,
    private readonly channel: C,
  ) {}

  async send(): Promise<void> {
    const { client, outbox, notices } = this.services;
    this.isPending.value = true;
    this.autosaver.flush();
    try {
      this.result.value = await outbox.send(() =>
        client.call(this.channel, { session: this.autosaver.session } as Request<C>),
      );
    } catch (error) {
      notices.report(error);
    }
    this.isPending.value = false;
  }
}
