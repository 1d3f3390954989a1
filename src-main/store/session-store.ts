import { z } from 'zod';
import type { EventBatch } from '#shared/game/event-log';
import type { ListPage, MazeId, PlayerId, SessionId } from '#shared/game/ids';
import { RULES_VERSION } from '#shared/game/rules';
import type { SavedSession, SavedTry, SessionRow, SessionUpdate } from '#shared/ipc/records';
import type { Terms } from '#shared/modes/registry';
import { UserError } from '#shared/text/user-error';
import type { Sql } from './database';
import { TIME_BYTES, wordsFromBytes, wordsToBytes } from './log-codec';
import { mazeSummaryOf, SUMMARY_COLUMNS, summaryColumns } from './maze-store';
import { checked, flag, PAGE_LIMIT, pageOf, validRows } from './rows';
import { bytes, count, mazeId, rules, sessionId, time } from './schemas';
import { isStale, refuseIfStale } from './stale-guard';
import { storedTerms, type TermsCodec } from './terms-codec';

export interface StoredSession<T extends Terms = Terms> extends Omit<SavedSession, 'maze'> {
  readonly terms: T;
  readonly maze: MazeId;
  readonly player: PlayerId;
  readonly rulesVersion: number;
}

type ListedSession = Omit<SessionRow, 'isRankedTry'>;

const head = z.object({ number: count, maze: mazeId, player: count, rules, events: count });
const whole = head.extend({
  terms: storedTerms,
  session: sessionId,
  rulesVersion: count,
  firstAttempt: flag,
  redo: bytes.transform((moves) => new Uint8Array(moves)),
  time,
});
const chunk = z
  .object({ firstEvent: count, codes: bytes, times: bytes })
  .refine(({ codes, times }) => times.length === codes.length * TIME_BYTES);
const lastTry = z.object({ steps: count, number: count, events: count, undo: z.string() });
const named = z.object({ id: sessionId });
const listed = summaryColumns
  .safeExtend({
    session: sessionId,
    name: z.string(),
    rules,
    terms: storedTerms,
    health: count,
    steps: count,
    time,
    savedAt: count,
  })
  .transform((row): ListedSession => {
    const { session, name, rules, terms, health, steps, time, savedAt } = row;
    return { session, name, rules, terms, health, steps, time, savedAt, maze: mazeSummaryOf(row) };
  });

const IS_BEGUN = '(steps > 0 OR length(redo) > 0)';
const BEGUN_BY = `WHERE player = ? AND ${IS_BEGUN} AND NOT sessions.removed`;

/** A shorter try takes two seconds to repeat, and would only clutter the bin. */
const STEPS_WORTH_KEEPING = 20;
const LATEST_FIRST = 'ORDER BY saved_at DESC, sessions.number DESC';

/** Saved games. A game's log is one row for each save, which is never changed. */
export class SessionStore {
  /** An SQL condition. Where undo is free, a death does not end the game. */
  private readonly canResume: string;

  constructor(
    private readonly sql: Sql,
    private readonly codec: TermsCodec,
  ) {
    this.canResume = `(status = 'playing' OR (status = 'dead' AND ${codec.undo} = 'free'))`;
  }

  has(session: SessionId): boolean {
    return this.sql.get('SELECT 1 FROM sessions WHERE id = ?', session) !== undefined;
  }

  /** An empty session, for `append` to fill. */
  begin({ session, maze, rules }: SessionUpdate, player: PlayerId, firstAttempt: boolean): void {
    this.sql.run(
      'INSERT INTO sessions (id, maze, player, rules, rules_version, first_attempt) VALUES (?, ?, ?, ?, ?, ?)',
      [session, maze, player, rules, RULES_VERSION, Number(firstAttempt)],
    );
  }

  /**
   * Removes a game that the player has restarted. A long one goes to the bin, in case the key was pressed by mistake,
   * unless Redo can play it again. A game stays if it has a name, or if another window has continued it.
   */
  retire({ session, events }: SavedTry): void {
    const query = `SELECT number, events, steps, ${this.codec.undo} AS undo FROM sessions
      WHERE id = ? AND ${this.canResume} AND name = '' AND NOT removed`;
    const stored = lastTry.safeParse(this.sql.get(query, session)).data;
    if (!stored || stored.undo === 'never' || isStale(events, stored.events)) return;
    if (stored.undo === 'free' || stored.steps < STEPS_WORTH_KEEPING) this.delete(session);
    else this.sql.run('UPDATE sessions SET removed = ? WHERE number = ?', Date.now(), stored.number);
  }

  append(update: SessionUpdate): void {
    const { session, maze, rules, terms, summary, time, firstAttempt, eventsBefore, events, redo } = update;
    const query = 'SELECT number, maze, player, rules, events FROM sessions WHERE id = ? AND NOT removed';
    const row = this.sql.get(query, session);
    const stored = head.safeParse(row).data;
    refuseIfStale([maze, rules, eventsBefore], [stored?.maze, stored?.rules, stored?.events]);
    const held = checked(head, row);
    if (events.codes.length > 0) {
      const values = [held.number, eventsBefore, events.codes, wordsToBytes(events.times)];
      this.sql.run('INSERT INTO session_pieces (session, first_event, codes, times) VALUES (?, ?, ?, ?)', values);
    }
    const columns = this.codec.columnsOf(terms);
    const setTerms = Object.keys(columns).map((column) => `, ${column} = ?`);
    this.sql.run(
      `UPDATE sessions SET status = ?, health = ?, steps = ?, fog = ?, events = ?, time = ?, saved_at = ?,
         first_attempt = first_attempt AND ?, redo = ? ${setTerms.join('')} WHERE number = ?`,
      [summary.status, summary.health, summary.steps, summary.fog],
      [eventsBefore + events.codes.length, time, Date.now(), Number(firstAttempt)],
      [redo ?? new Uint8Array(), ...Object.values(columns), held.number],
    );
    // Where an undo counts as help, a death can be undone only until the player starts another game.
    this.sql.run(
      `DELETE FROM sessions WHERE player = ? AND status = 'dead' AND ${this.codec.undo} = 'assisted' AND number != ?`,
      held.player,
      held.number,
    );
  }

  list(player: PlayerId, offset: number): ListPage<ListedSession> {
    const rows = this.sql.all(
      `SELECT sessions.*, sessions.id AS session, saved_at AS savedAt, ${SUMMARY_COLUMNS}
       FROM sessions CROSS JOIN mazes ON mazes.id = sessions.maze
       ${BEGUN_BY} AND steps > 0 AND ${this.canResume} ${LATEST_FIRST} ${PAGE_LIMIT}`,
      [player, offset],
    );
    return pageOf(
      listed,
      rows.map((row) => this.codec.withTerms(row)),
    );
  }

  /** The game that a player left last: unfinished, or ended by a death that they can still undo. */
  latest(player: PlayerId): SessionId | undefined {
    return this.first(`status IN ('playing', 'dead') AND ${this.codec.isResumedAtStart}`, player);
  }

  resumableOn(maze: MazeId, player: PlayerId): SessionId | undefined {
    return this.first(`${this.canResume} AND maze = ?`, player, maze);
  }

  /** Games that have ended for good but have no result yet, the oldest first. */
  unjudged(): SessionId[] {
    const rows = this.sql.all(
      `SELECT id FROM sessions WHERE status = 'won' OR (status = 'dead' AND ${this.codec.undo} = 'never') ORDER BY saved_at`,
    );
    return validRows(named, rows).map(({ id }) => id);
  }

  load(session: SessionId): StoredSession {
    const row = this.sql.get(
      'SELECT *, id AS session, rules_version AS rulesVersion, first_attempt AS firstAttempt FROM sessions WHERE id = ?',
      session,
    );
    const { number, events, ...rest } = checked(whole, this.codec.withTerms(row));
    return { ...rest, events: this.logOf(number, events) };
  }

  noteSeen(maze: MazeId): void {
    this.sql.run(
      `UPDATE sessions INDEXED BY sessions_by_maze SET first_attempt = 0
       WHERE maze = ? AND fog = 'unbroken' AND status = 'playing'`,
      maze,
    );
  }

  rename(session: SessionId, name: string): void {
    const { changes } = this.sql.run('UPDATE sessions SET name = ? WHERE id = ?', name, session);
    if (changes === 0) throw new UserError('store.gone');
  }

  /** For a game that has been judged or restarted. What a player deletes goes to the `Bin`. */
  delete(session: SessionId): void {
    this.sql.run('DELETE FROM sessions WHERE id = ?', session);
  }

  /** Deletes games that were undone back to their start. Only the page that was running them needed them. */
  dropUnbegun(): void {
    this.sql.run(`DELETE FROM sessions WHERE NOT ${IS_BEGUN}`);
  }

  /** Throws unless the saved chunks add up to the length that the session's own row gives. */
  private logOf(session: number, length: number): EventBatch {
    const query = 'SELECT first_event AS firstEvent, codes, times FROM session_pieces WHERE session = ? ORDER BY 1';
    const chunks = this.sql.all(query, session).map((row) => checked(chunk, row));
    const end = chunks.reduce((at, { firstEvent, codes }) => (at === firstEvent ? at + codes.length : Number.NaN), 0);
    if (end !== length) throw new UserError('store.damagedRecord');
    return {
      codes: new Uint8Array(Buffer.concat(chunks.map(({ codes }) => codes))),
      times: wordsFromBytes(Buffer.concat(chunks.map(({ times }) => times))),
    };
  }

  private first(condition: string, ...values: unknown[]): SessionId | undefined {
    const row = this.sql.get(`SELECT id FROM sessions ${BEGUN_BY} AND ${condition} ${LATEST_FIRST} LIMIT 1`, values);
    return named.safeParse(row).data?.id;
  }
}
