import { z } from 'zod';
import { validRows } from '#main/store/rows';
import type { StoredSession } from '#main/store/session-store';
import type { Tables } from '#main/store/store';
import type { PlayerId } from '#shared/game/ids';
import { FIRST_KIT, KIT_IDS, type KitId } from '#shared/hunt/kits';
import type { HuntChannels, HuntProgress, HuntTerms } from '#shared/modes/hunt/mode';
import { UserError } from '#shared/text/user-error';
import type { HandlersFor, MainMode, PageAccess } from '../common/mode';
import { DescentService, REQUESTS, TERMS_FIELDS } from '../expedition/descent-service';
import { termsColumnOf } from '../expedition/descent-store';

const kitRow = z.object({ kit: z.enum(KIT_IDS) });

/** Those that the player has unlocked. */
function kitsOf({ sql }: Tables, player: PlayerId): KitId[] {
  return validRows(kitRow, sql.all('SELECT kit FROM hunt_kits WHERE player = ?', player)).map(({ kit }) => kit);
}

class HuntService extends DescentService<'hunt'> {
  handlers(page: PageAccess): HandlersFor<HuntChannels> {
    const { open, submit, list, log } = this.handlersFor(page);
    return { 'hunt.open': open, 'hunt.submit': submit, 'hunt.list': list, 'hunt.log': log };
  }

  async judge(saved: StoredSession<HuntTerms>): Promise<(tables: Tables) => void> {
    const judged = await this.workers.run('judgeHunt', { seed: this.seedOf(saved.session), events: saved.events });
    const unlocked = this.store.read((tables) => kitsOf(tables, saved.player));
    if (judged.kit !== FIRST_KIT.id && !unlocked.includes(judged.kit)) throw new UserError('run.impossible');
    return (tables) => {
      this.keep(tables, saved, judged);
      for (const kit of judged.earned)
        tables.sql.run('INSERT OR IGNORE INTO hunt_kits VALUES (?, ?)', saved.player, kit);
    };
  }

  progress(tables: Tables, player: PlayerId): HuntProgress {
    const results = this.resultsIn(tables);
    return {
      hunts: results.firstAttemptsOf(player),
      huntsUnderWay: results.underWay(player),
      huntTries: results.triesOf(player),
      huntKits: kitsOf(tables, player),
    };
  }
}

export const MAIN_HUNT: MainMode<HuntTerms, HuntChannels> = {
  terms: z.strictObject({ mode: z.literal('hunt'), ...TERMS_FIELDS }),
  columns: termsColumnOf('hunt'),
  requests: {
    'hunt.open': REQUESTS.open,
    'hunt.submit': REQUESTS.submit,
    'hunt.list': REQUESTS.list,
    'hunt.log': REQUESTS.log,
  },
  start: (store, workers) => new HuntService('hunt', store, workers),
};
