import { z } from 'zod';
import { FULL_HEALTH, RULES_VERSION } from '../../src-shared/game/rules';
import type { RunStatus } from '../../src-shared/game/run';
import type { MazeId } from '../../src-shared/ipc/contract';
import type { Page, SavedSession, SessionId, SessionRow, SessionUpdate } from '../../src-shared/ipc/records';
import { UserError } from '../../src-shared/text/user-error';
import type { Sql } from './database';
import { SUMMARY_COLUMNS, summaryColumns, summaryOf } from './maze-store';
import { checked, flag, orAbsent, PAGE_LIMIT, pageOf, parseJson, soundRows } from './rows';
import { SessionPieces } from './session-pieces';
import { count, level, mazeId, rules, runState, sessionId, time } from './shapes';

export interface StoredSession extends Omit<SavedSession, 'maze'> {
  readonly maze: MazeId;
  readonly rulesVersion: number;
}

const head = z.object({ number: count, maze: mazeId, rules, events: count, steps: count });
const whole = head.extend({
  session: sessionId,
  rulesVersion: count,
  level: orAbsent(level),
  firstAttempt: flag,
  state: z.string().transform(parseJson).pipe(runState),
  time,
});
const named = z.object({ id: sessionId });
const listed = summaryColumns
  .safeExtend({
    session: sessionId,
    name: z.string(),
    rules,
    level: orAbsent(level),
    health: count,
    steps: count,
    time,
    savedAt: count,
  })
  .transform((row): SessionRow => {
    const { session, name, rules, level, health, steps, time, savedAt } = row;
    return { session, name, rules, level, health, steps, time, savedAt, maze: summaryOf(row) };
  });

const UNFINISHED = "WHERE status = 'playing' AND steps > 0 ORDER BY saved_at DESC, sessions.number DESC";

export class SessionStore {
  private readonly pieces: SessionPieces;

  constructor(private readonly sql: Sql) {
    this.pieces = new SessionPieces(sql);
  }

  has(session: SessionId): boolean {
    return this.sql.get('SELECT 1 FROM sessions WHERE id = ?', session) !== undefined;
  }

  /** An empty session, for `append` to fill. */
  begin({ session, maze, rules, level }: SessionUpdate, firstAttempt: boolean): void {
    this.sql.run(
      'INSERT INTO sessions (id, maze, rules, rules_version, level, first_attempt) VALUES (?, ?, ?, ?, ?, ?)',
      [session, maze, rules, RULES_VERSION, level ?? null, Number(firstAttempt)],
    );
  }

  append(update: SessionUpdate, status: RunStatus): void {
    const { session, state, eventsBefore, trailBefore } = update;
    const row = this.sql.get('SELECT number, maze, rules, events, steps FROM sessions WHERE id = ?', session);
    const held = head.safeParse(row).data;
    const events = eventsBefore + update.events.codes.length;
    const steps = trailBefore + update.trail.length;
    const follows = held?.events === eventsBefore && held.maze === update.maze && held.rules === update.rules;
    if (!follows || trailBefore > held.steps) throw new UserError('store.outOfStep');
    if (events > eventsBefore) this.pieces.append(held.number, update);
    else if (steps !== held.steps) throw new UserError('store.outOfStep');
    this.sql.run(
      `UPDATE sessions SET status = ?, state = ?, health = ?, steps = ?, events = ?, time = ?, saved_at = ?,
         fog = ?, first_attempt = first_attempt AND ? WHERE number = ?`,
      [status, JSON.stringify(state), Math.max(0, FULL_HEALTH - state.damage), steps, events, update.time],
      [Date.now(), state.fog, Number(update.firstAttempt), held.number],
    );
  }

  list(offset: number): Page<SessionRow> {
    const rows = this.sql.all(
      `SELECT sessions.id AS session, sessions.name, rules, level, health, steps, time, saved_at AS savedAt,
         ${SUMMARY_COLUMNS}
       FROM sessions CROSS JOIN mazes ON mazes.id = sessions.maze
       LEFT JOIN library ON library.maze = mazes.id AND NOT removed ${UNFINISHED} ${PAGE_LIMIT}`,
      offset,
    );
    return pageOf(listed, rows);
  }

  latest(): SessionId | undefined {
    return named.safeParse(this.sql.get(`SELECT id FROM sessions ${UNFINISHED} LIMIT 1`)).data?.id;
  }

  /** Wins that are not ranked yet, the oldest first. */
  won(): SessionId[] {
    const rows = this.sql.all("SELECT id FROM sessions WHERE status = 'won' ORDER BY saved_at");
    return soundRows(named, rows).map(({ id }) => id);
  }

  load(session: SessionId): StoredSession {
    const row = this.sql.get(
      `SELECT number, id AS session, maze, rules, rules_version AS rulesVersion, level, first_attempt AS firstAttempt,
         state, time, events, steps FROM sessions WHERE id = ?`,
      session,
    );
    const { number, events, steps, ...rest } = checked(whole, row);
    return { ...rest, ...this.pieces.join(number, { events, steps }) };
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

  /** Returns the maze that it pointed to. */
  delete(session: SessionId): MazeId | undefined {
    const row = this.sql.get('DELETE FROM sessions WHERE id = ? RETURNING maze', session);
    return head.pick({ maze: true }).safeParse(row).data?.maze;
  }

  /** These were kept only for the running game, which could undo its death or step out again. */
  dropUnlisted(): void {
    this.sql.run("DELETE FROM sessions WHERE status = 'dead' OR steps = 0");
  }
}
