import { z } from 'zod';
import { unpackLog } from '#main/store/log-codec';
import { count, seed, sessionId as session } from '#main/store/schemas';
import type { Tables } from '#main/store/store';
import type { ExpeditionChannels, ExpeditionTerms } from '#shared/modes/expedition/mode';
import { UserError } from '#shared/text/user-error';
import type { MainMode } from '../common/mode';
import { ExpeditionStore, TERMS_COLUMN } from './expedition-store';

const expeditionsIn = ({ sql }: Tables): ExpeditionStore => new ExpeditionStore(sql);

export const MAIN_EXPEDITION: MainMode<ExpeditionTerms, ExpeditionChannels> = {
  terms: z.strictObject({ mode: z.literal('expedition'), seed, depth: count, cleared: count.optional() }),
  columns: TERMS_COLUMN,
  requests: {
    'expedition.open': z.strictObject({ job: count, seed }),
    'expedition.submit': z.strictObject({ session }),
    'expedition.list': z.strictObject({ seed: seed.optional(), offset: count }),
    'expedition.log': z.strictObject({ session }),
  },
  start: (store, workers) => ({
    handlers: (page) => ({
      'expedition.open': async ({ job, seed }) => {
        const found = await page.run(job, 'expedition', seed);
        page.open(found.maze);
        return found;
      },
      'expedition.submit': async ({ session }) => {
        await page.submit(session);
        const result = store.read((tables) => expeditionsIn(tables).resultOf(session));
        if (!result) throw new UserError('store.gone');
        return result;
      },
      'expedition.list': ({ seed, offset }) => page.read((tables) => expeditionsIn(tables).list(seed, offset)),
      'expedition.log': ({ session }) =>
        page.read((tables) => expeditionsIn(tables).packedLog(session)).then(unpackLog),
    }),
    async judge({ session, player, events }) {
      // The seed of the first save counts, whatever later saves claim.
      const seed = store.read((tables) => expeditionsIn(tables).seedOf(session));
      const { score, packedLog } = await workers.run('judgeExpedition', { seed, events });
      return (tables) => {
        if (score.cleared > 0 && expeditionsIn(tables).isRanked(session)) tables.streak.noteSolved(player, seed);
        expeditionsIn(tables).end(session, score, packedLog);
      };
    },
    progress: (tables, player) => ({
      expeditions: expeditionsIn(tables).firstAttemptsOf(player),
      expeditionsUnderWay: expeditionsIn(tables).underWay(player),
      expeditionTries: expeditionsIn(tables).triesOf(player),
    }),
    hasResult: (tables, session) => expeditionsIn(tables).resultOf(session) !== undefined,
    isRankedTry: (tables, session) => expeditionsIn(tables).isRanked(session),
    onSave(tables, { session, player, terms, isNew }) {
      if (isNew) expeditionsIn(tables).begin(session, player, terms.seed);
      if (terms.cleared && expeditionsIn(tables).isRanked(session)) tables.streak.noteSolved(player, terms.seed);
    },
  }),
};
