import { z } from 'zod';
import type { StoredSession } from '#main/store/session-store';
import type { Tables } from '#main/store/store';
import type { PlayerId } from '#shared/game/ids';
import type { ExpeditionChannels, ExpeditionProgress, ExpeditionTerms } from '#shared/modes/expedition/mode';
import type { HandlersFor, MainMode, PageAccess } from '../common/mode';
import { DescentService, REQUESTS, TERMS_FIELDS } from './descent-service';
import { termsColumnOf } from './descent-store';

class ExpeditionService extends DescentService<'expedition'> {
  handlers(page: PageAccess): HandlersFor<ExpeditionChannels> {
    const { open, submit, list, log } = this.handlersFor(page);
    return { 'expedition.open': open, 'expedition.submit': submit, 'expedition.list': list, 'expedition.log': log };
  }

  async judge(saved: StoredSession<ExpeditionTerms>): Promise<(tables: Tables) => void> {
    const judged = await this.workers.run('judgeExpedition', {
      seed: this.seedOf(saved.session),
      events: saved.events,
    });
    return (tables) => this.keep(tables, saved, judged);
  }

  progress(tables: Tables, player: PlayerId): ExpeditionProgress {
    const results = this.resultsIn(tables);
    return {
      expeditions: results.firstAttemptsOf(player),
      expeditionsUnderWay: results.underWay(player),
      expeditionTries: results.triesOf(player),
    };
  }
}

export const MAIN_EXPEDITION: MainMode<ExpeditionTerms, ExpeditionChannels> = {
  terms: z.strictObject({ mode: z.literal('expedition'), ...TERMS_FIELDS }),
  columns: termsColumnOf('expedition'),
  requests: {
    'expedition.open': REQUESTS.open,
    'expedition.submit': REQUESTS.submit,
    'expedition.list': REQUESTS.list,
    'expedition.log': REQUESTS.log,
  },
  start: (store, workers) => new ExpeditionService('expedition', store, workers),
};
