import { z } from 'zod';
import type { Sql } from '#main/store/database';
import { checked, flag, PAGE_LIMIT, pageOf, validRows } from '#main/store/rows';
import { bytes, count, seed, sessionId } from '#main/store/schemas';
import { jsonColumn, type TermsColumns } from '#main/store/terms-codec';
import type { Score } from '#shared/expedition/descent';
import type { ListPage, PlayerId, SessionId } from '#shared/game/ids';
import {
  type DescentId,
  type DescentTerms,
  type ExpeditionResult,
  type ExpeditionTry,
  TRY_STATES,
} from '#shared/modes/expedition/mode';
import type { Terms } from '#shared/modes/registry';

const result = z.object({
  ...{ session: sessionId, seed, player: z.string(), isFirst: flag },
  ...{ cleared: count, gems: count, health: count, endedAt: count, zone: z.int() },
});

const attempt = z.object({ seed, state: z.enum(TRY_STATES) });

export function termsColumnOf<Id extends DescentId>(id: Id): TermsColumns<Terms & DescentTerms<Id>> {
  return jsonColumn<Terms & DescentTerms>(id, z.object({ seed, depth: count })) as TermsColumns<
    Terms & DescentTerms<Id>
  >;
}

const BEST_FIRST = 'ORDER BY cleared DESC, gems DESC, health DESC, ended_at';

/** Every expedition, or every hunt, that was begun, and the scores of those that have ended. */
export class DescentStore<Id extends DescentId> {
  private readonly table: string;
  private readonly ended: string;

  constructor(
    private readonly sql: Sql,
    private readonly id: Id,
  ) {
    this.table = `${id}s`;
    this.ended = `SELECT session, seed, players.name AS player, first AS isFirst, cleared, gems, health, ended_at AS endedAt,
      zone FROM ${this.table} JOIN players ON players.id = ${this.table}.player WHERE ended_at IS NOT NULL`;
  }

  begin(session: SessionId, player: PlayerId, seed: string): void {
    const onSeed = 'player = ? AND seed = ?';
    // Starting a second attempt shows the floors, so an unfinished first attempt loses its rank.
    this.sql.run(`UPDATE ${this.table} SET first = 0 WHERE ${onSeed} AND ended_at IS NULL`, player, seed);
    this.sql.run(
      `INSERT OR IGNORE INTO ${this.table} (session, player, seed, first)
       VALUES (?, ?, ?, NOT EXISTS (SELECT 1 FROM ${this.table} WHERE ${onSeed}))`,
      [session, player, seed, player, seed],
    );
  }

  end(session: SessionId, { cleared, gems, health }: Score, packedLog: Uint8Array): void {
    this.sql.run(
      `UPDATE ${this.table} SET cleared = ?, gems = ?, health = ?, ended_at = ?, zone = ?, packed = ?
       WHERE session = ? AND ended_at IS NULL`,
      [cleared, gems, health, Date.now(), new Date().getTimezoneOffset(), packedLog, session],
    );
  }

  isRanked(session: SessionId): boolean {
    return this.sql.get(`SELECT 1 FROM ${this.table} WHERE session = ? AND first`, session) !== undefined;
  }

  /** The state of the player's ranked try, for each seed that they have started. */
  triesOf(player: PlayerId): ExpeditionTry[] {
    const query = `SELECT seed, coalesce(max(CASE WHEN first THEN
        CASE WHEN sessions.removed THEN 'deleted' WHEN sessions.id IS NOT NULL THEN 'underWay' END END), 'over') AS state
      FROM ${this.table} LEFT JOIN sessions ON sessions.id = session WHERE ${this.table}.player = ? GROUP BY seed`;
    return validRows(attempt, this.sql.all(query, player));
  }

  underWay(player: PlayerId): DescentTerms<Id>[] {
    const query = `SELECT ${this.id} FROM sessions WHERE player = ? AND status = 'playing' AND steps > 0
      AND NOT removed AND ${this.id} IS NOT NULL ORDER BY saved_at DESC, number DESC`;
    return validRows(termsColumnOf(this.id).read, this.sql.all(query, player));
  }

  resultOf(session: SessionId): ExpeditionResult | undefined {
    return result.safeParse(this.sql.get(`${this.ended} AND session = ?`, session)).data;
  }

  seedOf(session: SessionId): string {
    return checked(z.object({ seed }), this.sql.get(`SELECT seed FROM ${this.table} WHERE session = ?`, session)).seed;
  }

  packedLog(session: SessionId): Uint8Array {
    const row = this.sql.get(`SELECT packed FROM ${this.table} WHERE session = ?`, session);
    return checked(z.object({ packed: bytes }), row).packed;
  }

  list(seed: string | undefined, offset: number): ListPage<ExpeditionResult> {
    const query = `${this.ended} AND first AND NOT players.removed AND seed = coalesce(?, seed) ${BEST_FIRST} ${PAGE_LIMIT}`;
    return pageOf(result, this.sql.all(query, seed ?? null, offset));
  }

  firstAttemptsOf(player: PlayerId): ExpeditionResult[] {
    return validRows(
      result,
      this.sql.all(`${this.ended} AND first AND ${this.table}.player = ? ${BEST_FIRST}`, player),
    );
  }
}
