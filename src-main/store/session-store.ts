import { z } from 'zod';
import type { EventBatch } from '#shared/game/event-log';
import { RULES_VERSION } from '#shared/game/rules';
import type { MazeId } from '#shared/ipc/contract';
import type {
  ExpeditionTerms,
  Page,
  PlayerId,
  SavedSession,
  SavedTry,
  SessionId,
  SessionRow,
  SessionUpdate,
} from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';
import type { Sql } from './database';
import { TIME_BYTES, wordsFromBytes, wordsToBytes } from './log-codec';
import { SUMMARY_COLUMNS, summaryColumns, summaryOf } from './maze-store';
import { checked, flag, json, orAbsent, PAGE_LIMIT, pageOf, soundRows } from './rows';
import {
  bytes,
  count,
  expedition as expeditionTerms,
  level,
  mazeId,
  puzzleId,
  rules,
  sessionId,
  time,
} from './schemas';
import { isStale, refuseIfStale } from './stale-guard';

export interface StoredSession extends Omit<SavedSession, 'maze'> {
  readonly maze: MazeId;
  readonly player: PlayerId;
  readonly rulesVersion: number;
}

const head = z.object({ number: count, maze: mazeId, player: count, rules, events: count });
const puzzle = json(z.object({ id: puzzleId, par: count }));
const expedition = json(expeditionTerms);
const PUZZLE = "iif(puzzle IS NULL, NULL, json_object('id', puzzle, 'par', par)) AS puzzle";
const whole = head.extend({
  puzzle,
  expedition,
  session: sessionId,
  rulesVersion: count,
  level: orAbsent(level),
  firstAttempt: flag,
  redo: bytes.transform((moves) => new Uint8Array(moves)),
  time,
});
const piece = z
  .object({ firstEvent: count, codes: bytes, times: bytes })
  .refine(({ codes, times }) => times.length === codes.length * TIME_BYTES);
const lastTry = z.object({ steps: count, number: count, events: count, isPuzzle: flag });
const named = z.object({ id: sessionId });
const listed = summaryColumns
  .safeExtend({
    session: sessionId,
    name: z.string(),
    rules,
    level: orAbsent(level),
    puzzle,
    expedition,
    health: count,
    steps: count,
    time,
    savedAt: count,
    isRankedTry: flag,
  })
  .transform((row): SessionRow => {
    const { session, name, rules, level, puzzle, expedition, health, steps, time, savedAt, isRankedTry } = row;
    const maze = summaryOf(row);
    return { session, name, rules, level, puzzle, expedition, health, steps, time, savedAt, isRankedTry, maze };
  });

const IS_BEGUN = '(steps > 0 OR length(redo) > 0)';
const BEGUN_BY = `WHERE player = ? AND ${IS_BEGUN} AND NOT sessions.removed`;
/** In a puzzle undo is free, so a death does not end the try. */
const CAN_RESUME = "(status = 'playing' OR (status = 'dead' AND puzzle IS NOT NULL))";
/** A shorter try is walked again in two seconds, and would only crowd the bin. */
const STEPS_WORTH_KEEPING = 20;
const LATEST_FIRST = 'ORDER BY saved_at DESC, sessions.number DESC';

/** Saved games. A game's log is one row for each save, which is never changed. */
export class SessionStore {
  constructor(private readonly sql: Sql) {}

  has(session: SessionId): boolean {
    return this.sql.get('SELECT 1 FROM sessions WHERE id = ?', session) !== undefined;
  }

  /** An empty session, for `append` to fill. */
  begin({ session, maze, rules, level, puzzle }: SessionUpdate, player: PlayerId, firstAttempt: boolean): void {
    this.sql.run(
      `INSERT INTO sessions (id, maze, player, rules, rules_version, level, first_attempt, puzzle, par)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [session, maze, player, rules, RULES_VERSION, level ?? null, Number(firstAttempt)],
      [puzzle?.id ?? null, puzzle?.par ?? null],
    );
  }

  /**
   * Takes away a try that was begun again. A puzzle's lives on in Redo, and any other of some length goes to the bin, since a key can
   * slip. One that has a name stays, as does one that another window has played on in.
   */
  retire({ session, events }: SavedTry): void {
    const query = `SELECT number, events, steps, puzzle IS NOT NULL AS isPuzzle FROM sessions
      WHERE id = ? AND ${CAN_RESUME} AND name = '' AND expedition IS NULL AND NOT removed`;
    const stored = lastTry.safeParse(this.sql.get(query, session)).data;
    if (!stored || isStale(events, stored.events)) return;
    if (stored.isPuzzle || stored.steps < STEPS_WORTH_KEEPING) this.delete(session);
    else this.sql.run('UPDATE sessions SET removed = ? WHERE number = ?', Date.now(), stored.number);
  }

  append(update: SessionUpdate): void {
    const { session, maze, rules, expedition, summary, time, firstAttempt, eventsBefore, events, redo } = update;
    const query = 'SELECT number, maze, player, rules, events FROM sessions WHERE id = ? AND NOT removed';
    const row = this.sql.get(query, session);
    const stored = head.safeParse(row).data;
    refuseIfStale([maze, rules, eventsBefore], [stored?.maze, stored?.rules, stored?.events]);
    const held = checked(head, row);
    if (events.codes.length > 0) {
      const values = [held.number, eventsBefore, events.codes, wordsToBytes(events.times)];
      this.sql.run('INSERT INTO session_pieces (session, first_event, codes, times) VALUES (?, ?, ?, ?)', values);
    }
    this.sql.run(
      `UPDATE sessions SET status = ?, health = ?, steps = ?, fog = ?, events = ?, time = ?, saved_at = ?,
         first_attempt = first_attempt AND ?, expedition = ?, redo = ? WHERE number = ?`,
      [summary.status, summary.health, summary.steps, summary.fog],
      [eventsBefore + events.codes.length, time, Date.now(), Number(firstAttempt)],
      [expedition ? JSON.stringify(expedition) : null, redo ?? new Uint8Array(), held.number],
    );
    // A death in a timed game waits to be undone only until its player takes up another game.
    this.sql.run(
      "DELETE FROM sessions WHERE player = ? AND status = 'dead' AND expedition IS NULL AND puzzle IS NULL AND number != ?",
      held.player,
      held.number,
    );
  }

  list(player: PlayerId, offset: number): Page<SessionRow> {
    const rows = this.sql.all(
      `SELECT sessions.id AS session, sessions.name, rules, level, health, steps, time, saved_at AS savedAt,
         ${PUZZLE}, expedition, ${SUMMARY_COLUMNS},
         EXISTS (SELECT 1 FROM expeditions WHERE expeditions.session = sessions.id AND first) AS isRankedTry
       FROM sessions CROSS JOIN mazes ON mazes.id = sessions.maze
       ${BEGUN_BY} AND steps > 0 AND ${CAN_RESUME} ${LATEST_FIRST} ${PAGE_LIMIT}`,
      [player, offset],
    );
    return pageOf(listed, rows);
  }

  /** The game that a player left last: unfinished, or ended by a death that they can still undo. */
  latest(player: PlayerId): SessionId | undefined {
    return this.first("status IN ('playing', 'dead')", player);
  }

  resumableOn(maze: MazeId, player: PlayerId): SessionId | undefined {
    return this.first(`${CAN_RESUME} AND maze = ?`, player, maze);
  }

  expeditionsUnderWay(player: PlayerId): ExpeditionTerms[] {
    const query = `SELECT expedition FROM sessions ${BEGUN_BY} AND status = 'playing' AND expedition IS NOT NULL`;
    const rows = soundRows(z.object({ expedition }), this.sql.all(`${query} ${LATEST_FIRST}`, player));
    return rows.flatMap((row) => row.expedition ?? []);
  }

  /** Wins and lost expeditions that are not ranked yet, the oldest first. */
  unjudged(): SessionId[] {
    const rows = this.sql.all(
      "SELECT id FROM sessions WHERE status = 'won' OR (status = 'dead' AND expedition IS NOT NULL) ORDER BY saved_at",
    );
    return soundRows(named, rows).map(({ id }) => id);
  }

  load(session: SessionId): StoredSession {
    const row = this.sql.get(
      `SELECT number, id AS session, maze, player, rules, rules_version AS rulesVersion, level,
         first_attempt AS firstAttempt, time, events, redo, ${PUZZLE}, expedition FROM sessions WHERE id = ?`,
      session,
    );
    const { number, events, ...rest } = checked(whole, row);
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

  /** For a win that has been judged. What a player deletes goes to the `Bin`. */
  delete(session: SessionId): void {
    this.sql.run('DELETE FROM sessions WHERE id = ?', session);
  }

  /** These were kept only for the running game, which could step out again. */
  dropUnbegun(): void {
    this.sql.run(`DELETE FROM sessions WHERE NOT ${IS_BEGUN}`);
  }

  /** Throws unless the pieces add up to the length that the session's own row gives. */
  private logOf(session: number, length: number): EventBatch {
    const query = 'SELECT first_event AS firstEvent, codes, times FROM session_pieces WHERE session = ? ORDER BY 1';
    const pieces = this.sql.all(query, session).map((row) => checked(piece, row));
    const end = pieces.reduce((at, { firstEvent, codes }) => (at === firstEvent ? at + codes.length : Number.NaN), 0);
    if (end !== length) throw new UserError('store.damagedRecord');
    return {
      codes: new Uint8Array(Buffer.concat(pieces.map(({ codes }) => codes))),
      times: wordsFromBytes(Buffer.concat(pieces.map(({ times }) => times))),
    };
  }

  private first(condition: string, ...values: unknown[]): SessionId | undefined {
    const row = this.sql.get(`SELECT id FROM sessions ${BEGUN_BY} AND ${condition} ${LATEST_FIRST} LIMIT 1`, values);
    return named.safeParse(row).data?.id;
  }
}
