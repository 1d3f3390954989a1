import { z } from 'zod';
import type { SavedSession, SessionUpdate } from '../../src-shared/ipc/records';
import { UserError } from '../../src-shared/text/user-error';
import type { Sql } from './database';
import { TIME_BYTES, timesFromBytes, timesToBytes } from './log-codec';
import { checked } from './rows';
import { bytes, count } from './shapes';

export type History = Pick<SavedSession, 'events' | 'trail'>;

const piece = z
  .object({ firstEvent: count, codes: bytes, times: bytes, trailBefore: count, trail: bytes })
  .refine(({ codes, times }) => times.length === codes.length * TIME_BYTES);

/** A session's log and trail, as one row for each save. No row is ever changed: a later one cuts the trail. */
export class SessionPieces {
  constructor(private readonly sql: Sql) {}

  append(session: number, { eventsBefore, events, trailBefore, trail }: SessionUpdate): void {
    this.sql.run(
      'INSERT INTO session_pieces (session, first_event, codes, times, trail_before, trail) VALUES (?, ?, ?, ?, ?, ?)',
      [session, eventsBefore, events.codes, timesToBytes(events.times), trailBefore, trail],
    );
  }

  /** Throws unless the pieces add up to what the session's own row says. */
  join(session: number, expected: { readonly events: number; readonly steps: number }): History {
    const rows = this.sql.all(
      `SELECT first_event AS firstEvent, codes, times, trail_before AS trailBefore, trail
       FROM session_pieces WHERE session = ? ORDER BY first_event`,
      session,
    );
    const pieces = rows.map((row) => checked(piece, row));
    const trail = new Uint8Array(pieces.reduce((sum, part) => sum + part.trail.length, 0));
    let [events, steps] = [0, 0];
    for (const part of pieces) {
      if (part.firstEvent !== events || part.trailBefore > steps) throw new UserError('store.damagedRecord');
      trail.set(part.trail, part.trailBefore);
      events += part.codes.length;
      steps = part.trailBefore + part.trail.length;
    }
    if (events !== expected.events || steps !== expected.steps) throw new UserError('store.damagedRecord');
    const codes = new Uint8Array(Buffer.concat(pieces.map((part) => part.codes)));
    const times = timesFromBytes(Buffer.concat(pieces.map((part) => part.times)));
    return { events: { codes, times }, trail: trail.slice(0, steps) };
  }
}
