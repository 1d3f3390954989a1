import { signal } from '@preact/signals';
import type { Ranking } from '../../../src-shared/ipc/records';
import type { Services } from '../../shell/services';
import type { Autosaver } from './autosaver';

/** Gets a win ranked. It belongs to the game, so that leaving the result at once loses nothing. */
export class ScoreKeeper {
  readonly ranking = signal<Ranking | 'pending' | 'unranked'>('unranked');

  constructor(
    private readonly services: Services,
    private readonly autosaver: Autosaver,
  ) {}

  async submit(): Promise<void> {
    const { client } = this.services;
    this.ranking.value = 'pending';
    this.autosaver.flush();
    const ranking = await this.send(() => client.call('score.submit', { session: this.autosaver.session }));
    this.ranking.value = ranking ?? 'unranked';
  }

  /** Says who won, and they are the one playing from then on. */
  async rename(player: string): Promise<void> {
    const { client, players } = this.services;
    const ranking = this.ranking.value;
    if (typeof ranking === 'string') return;
    const renamed = await this.send(() => client.call('score.rename', { score: ranking.row.score, player }));
    this.ranking.value = renamed ?? ranking;
    await players.followMainsChoice();
  }

  private send(write: () => Promise<Ranking>): Promise<Ranking | undefined> {
    const { outbox, notices } = this.services;
    return outbox.send(write).catch((error: unknown) => void notices.report(error));
  }
}
