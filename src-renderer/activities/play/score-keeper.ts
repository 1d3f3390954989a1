import { signal } from '@preact/signals';
import type { Services } from '#renderer/shell/services';
import type { Ranking } from '#shared/ipc/records';
import type { Autosaver } from './autosaver';

/** Gets a win ranked. It belongs to the game, so that leaving the result at once loses nothing. */
export class ScoreKeeper {
  readonly ranking = signal<Ranking | 'pending' | 'unranked'>('unranked');

  constructor(
    private readonly services: Services,
    private readonly autosaver: Autosaver,
  ) {}

  async submit(): Promise<void> {
    const { client, outbox, notices } = this.services;
    this.ranking.value = 'pending';
    this.autosaver.flush();
    try {
      this.ranking.value = await outbox.send(() => client.call('score.submit', { session: this.autosaver.session }));
    } catch (error) {
      notices.report(error);
      this.ranking.value = 'unranked';
    }
  }
}
