import { z } from 'zod';
import type { TaskRunner } from '#main/jobs/worker-pool';
import { unpackLog } from '#main/store/log-codec';
import { count, seed, sessionId as session } from '#main/store/schemas';
import type { Tables, Transactions } from '#main/store/store';
import type { Score } from '#shared/expedition/descent';
import type { PlayerId, SessionId } from '#shared/game/ids';
import type { DescentId, DescentTerms, ExpeditionChannels } from '#shared/modes/expedition/mode';
import { UserError } from '#shared/text/user-error';
import type { HandlersFor, PageAccess } from '../common/mode';
import { DescentStore } from './descent-store';

export const TERMS_FIELDS = { seed, depth: count, cleared: count.optional() };
export const REQUESTS = {
  open: z.strictObject({ job: count, seed }),
  submit: z.strictObject({ session }),
  list: z.strictObject({ seed: seed.optional(), offset: count }),
  log: z.strictObject({ session }),
};

type Handlers = { [Verb in keyof typeof REQUESTS]: HandlersFor<ExpeditionChannels>[`expedition.${Verb}`] };

/** What main does alike for expeditions and hunts. A mode adds the names of its channels, its judge and its progress. */
export abstract class DescentService<Id extends DescentId> {
  constructor(
    private readonly id: Id,
    protected readonly store: Transactions,
    protected readonly workers: TaskRunner,
  ) {}

  hasResult(tables: Tables, session: SessionId): boolean {
    return this.resultsIn(tables).resultOf(session) !== undefined;
  }

  isRankedTry(tables: Tables, session: SessionId): boolean {
    return this.resultsIn(tables).isRanked(session);
  }

  onSave(tables: Tables, game: { session: SessionId; player: PlayerId; terms: DescentTerms; isNew: boolean }): void {
    const { session, player, terms, isNew } = game;
    if (isNew) this.resultsIn(tables).begin(session, player, terms.seed);
    if (terms.cleared && this.isRankedTry(tables, session)) tables.streak.noteSolved(player, terms.seed);
  }

  protected resultsIn({ sql }: Tables): DescentStore<Id> {
    return new DescentStore(sql, this.id);
  }

  /** The seed of the first save counts, whatever later saves claim. */
  protected seedOf(session: SessionId): string {
    return this.store.read((tables) => this.resultsIn(tables).seedOf(session));
  }

  protected keep(
    tables: Tables,
    { session, player }: { session: SessionId; player: PlayerId },
    { score, packedLog }: { score: Score; packedLog: Uint8Array },
  ): void {
    const results = this.resultsIn(tables);
    if (score.cleared > 0 && results.isRanked(session)) tables.streak.noteSolved(player, results.seedOf(session));
    results.end(session, score, packedLog);
  }

  protected handlersFor(page: PageAccess): Handlers {
    return {
      open: async ({ job, seed }) => {
        const found = await page.run<DescentId>(job, this.id, seed);
        page.open(found.maze);
        return found;
      },
      submit: async ({ session }) => {
        await page.submit(session);
        const result = this.store.read((tables) => this.resultsIn(tables).resultOf(session));
        if (!result) throw new UserError('store.gone');
        return result;
      },
      list: ({ seed, offset }) => page.read((tables) => this.resultsIn(tables).list(seed, offset)),
      log: ({ session }) => page.read((tables) => this.resultsIn(tables).packedLog(session)).then(unpackLog),
    };
  }
}
