import { signal } from '@preact/signals';
import type { Ranking } from '../../src-shared/ipc/records';
import type { Services } from '../app/services';
import type { Autosaver } from './autosaver';

/** Gets a win ranked. It belongs to the game, so that leaving the result at once loses nothing. */
export class ScoreKeeper {
  readonly ranking = signal<Ranking | 'pending' | 'unranked'>('unranked');

  constructor(
    private readonly services: Services,
    private readonly autosaver: Autosaver,
  ) {}

  async submit(): Promise<void> {
    const { client, notices } = this.services;
    this.ranking.value = 'pending';
    try {
      const saved = await this.autosaver.flush();
      this.ranking.value = saved ? await client.call('score.submit', { session: this.autosaver.session }) : 'unranked';
    } catch (error) {
      this.ranking.value = 'unranked';
      notices.report(error);
    }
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
}
