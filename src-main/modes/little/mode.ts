import { z } from 'zod';
import { checked } from '#main/store/rows';
import { count, job, player, seed, sessionId } from '#main/store/schemas';
import type { Tables } from '#main/store/store';
import { jsonColumn } from '#main/store/terms-codec';
import type { PlayerId } from '#shared/game/ids';
import { freshSeed } from '#shared/maze/seed';
import { ANIMAL_IDS, type LittleChannels, type LittleTerms } from '#shared/modes/little/mode';
import { nextTier, TIERS } from '#shared/modes/little/tiers';
import { PAPERS } from '#shared/print/export-options';
import { LANGUAGES } from '#shared/text/languages';
import { inLanguage } from '#shared/text/tables';
import { t } from '#shared/text/translate';
import type { MainMode } from '../common/mode';

const tier = count.max(TIERS.length - 1);
const plan = z.object({ tier, seed, isTall: z.boolean() });
const fields = plan.extend({ stickers: count });
const columns = jsonColumn<LittleTerms>('little', fields);
const standing = z.object({ stickers: count, tier: tier.catch(0) });

export const MAIN_LITTLE: MainMode<LittleTerms, LittleChannels> = {
  terms: z.strictObject({ mode: z.literal('little'), ...fields.shape }),
  columns,
  requests: {
    'little.open': z.strictObject({ job, player, isTall: z.boolean() }),
    'little.submit': z.strictObject({ session: sessionId }),
    'little.print': z.strictObject({
      job,
      plan,
      animal: z.enum(ANIMAL_IDS),
      paper: z.enum(PAPERS),
      language: z.enum(LANGUAGES),
    }),
  },
  start: (_, workers) => ({
    handlers: (page) => ({
      'little.open': async ({ job, player, isTall }) => {
        const terms = await page.read((tables): LittleTerms => {
          const { id } = tables.players.find(player);
          return unfinishedOf(tables, id) ?? { mode: 'little', ...standingOf(tables, id), seed: freshSeed(), isTall };
        });
        const maze = await page.run(job, 'littleMaze', terms);
        page.open(maze);
        return { maze, terms };
      },
      'little.submit': ({ session }) => page.submit(session),
      'little.print': async ({ job, ...sheet }) => {
        const title = inLanguage(sheet.language, () => t(`little.tasks.${sheet.animal}`));
        return page.deliver(`${title}.pdf`, await page.run(job, 'littleSheet', sheet));
      },
    }),
    async judge({ terms, maze, events, player }) {
      const effort = await workers.run('judgeLittle', { plan: terms, maze, events });
      const values = [player, terms.seed, nextTier(terms.tier, effort)];
      // A maze that was won in two windows gives one sticker.
      return ({ sql }) => sql.run('INSERT OR IGNORE INTO stickers (player, seed, next_tier) VALUES (?, ?, ?)', values);
    },
    progress: (tables, player) => ({ stickers: standingOf(tables, player).stickers }),
  }),
};

/** How many stickers the player has, and the tier of their next maze. */
function standingOf({ sql }: Tables, player: PlayerId): z.infer<typeof standing> {
  // Beside max(), SQLite takes a bare column from the row that has the maximum.
  const query = 'SELECT count(*) AS stickers, max(id), next_tier AS tier FROM stickers WHERE player = ?';
  return checked(standing, sql.get(query, player));
}

function unfinishedOf({ sql }: Tables, player: PlayerId): LittleTerms | undefined {
  const query = `SELECT little FROM sessions WHERE player = ? AND little IS NOT NULL AND status = 'playing'
    AND NOT removed ORDER BY saved_at DESC LIMIT 1`;
  return columns.read.safeParse(sql.get(query, player)).data;
}
