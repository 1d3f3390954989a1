import { signal } from '@preact/signals';
import type { Ranking } from '../../src-shared/ipc/records';
import { UserError } from '../../src-shared/text/user-error';
import type { Services } from '../app/services';
import type { Autosaver } from './autosaver';

const RETRY_MS = 2000;

/** Gets a win ranked. It belongs to the game, so that leaving the result at once loses nothing. */
export class ScoreKeeper {
  readonly ranking = signal<Ranking | 'pending' | 'unranked'>('unranked');

  constructor(
    private readonly services: Services,
    private readonly autosaver: Autosaver,
  ) {}

  async submit(): Promise<void> {
    this.ranking.value = 'pending';
    let ranking = await this.trySubmit((error) => this.services.notices.report(error));
    while (ranking === 'later') {
      this.ranking.value = 'unranked';
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
      ranking = await this.trySubmit(() => undefined);
    }
    this.ranking.value = ranking;
  }

  async rename(player: string): Promise<void> {
    const { client, notices, preferences } = this.services;
    const ranking = this.ranking.value;
    if (typeof ranking === 'string' || ranking.row.player === player) return;
    try {
      this.ranking.value = await client.call('score.rename', { score: ranking.row.score, player });
      preferences.change({ player });
    } catch (error) {
      notices.report(error);
    }
  }

  /** A disk that is full or busy now may not be so later. */
  private async trySubmit(onFailure: (error: unknown) => void): Promise<Ranking | 'later' | 'unranked'> {
    try {
      if (!(await this.autosaver.flush())) return 'later';
      return await this.services.client.call('score.submit', { session: this.autosaver.session });
    } catch (error) {
      onFailure(error);
      return UserError.wrap(error).code.startsWith('store.cannotSave') ? 'later' : 'unranked';
    }
  }
}
