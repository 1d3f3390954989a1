import type { MazeId, PlayerId, SessionId } from '#shared/game/ids';
import type { Sql } from './database';

/** What is known about earlier games on a maze, whether or not they were kept. */
export class AttemptStore {
  constructor(private readonly sql: Sql) {}

  /** Tells whether that session was the first on its maze. */
  note(maze: MazeId, session: SessionId): boolean {
    this.sql.run('INSERT OR IGNORE INTO first_attempts (maze, session) VALUES (?, ?)', maze, session);
    return this.sql.get('SELECT 1 FROM first_attempts WHERE maze = ? AND session = ?', maze, session) !== undefined;
  }

  noteAssistance(maze: MazeId, player: PlayerId): void {
    this.sql.run('INSERT OR IGNORE INTO assistance (maze, player) VALUES (?, ?)', maze, player);
  }

  hadAssistance(maze: MazeId, player: PlayerId): boolean {
    return this.sql.get('SELECT 1 FROM assistance WHERE maze = ? AND player = ?', maze, player) !== undefined;
  }
}
