import type { MazeId } from '../../src-shared/ipc/contract';
import type { SessionId } from '../../src-shared/ipc/records';
import type { Sql } from './database';
import { fold } from './names';

/** What is known about earlier games on a maze, whether or not they were kept. */
export class AttemptStore {
  constructor(private readonly sql: Sql) {}

  /** Tells whether that session was the first on its maze. */
  note(maze: MazeId, session: SessionId): boolean {
    this.sql.run('INSERT OR IGNORE INTO first_attempts (maze, session) VALUES (?, ?)', maze, session);
    return this.sql.get('SELECT 1 FROM first_attempts WHERE maze = ? AND session = ?', maze, session) !== undefined;
  }

  /** Dated by the latest score and not by the clock, which can be put back. */
  noteAssistance(maze: MazeId, player: string): void {
    this.sql.run(
      `INSERT OR IGNORE INTO assistance (maze, player_key, after_score)
       VALUES (?, ?, (SELECT coalesce(max(id), 0) FROM scores))`,
      [maze, fold(player)],
    );
  }

  /** Hands the assistance that was noted under no name to that player. */
  adoptNameless(player: string): void {
    this.sql.run(
      `INSERT INTO assistance (maze, player_key, after_score)
       SELECT maze, ?, after_score FROM assistance WHERE player_key = ''
       ON CONFLICT DO UPDATE SET after_score = min(after_score, excluded.after_score)`,
      fold(player),
    );
    this.sql.run("DELETE FROM assistance WHERE player_key = ''");
  }
}
