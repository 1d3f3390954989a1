import type { Database as SqliteConnection } from 'better-sqlite3';
import { fold } from '#shared/util/fold';
import { dayOfPacked } from './maze-codec';
import { piecesOfPacked } from './thumbnails';

const VERSION_1 = `
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- Bulky columns have tables of their own, so that a list never pages through them.
CREATE TABLE mazes (
  id TEXT PRIMARY KEY, name TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, generator TEXT,
  thumbnail BLOB NOT NULL
) STRICT;
CREATE TABLE maze_contents (maze TEXT PRIMARY KEY REFERENCES mazes ON DELETE CASCADE, packed BLOB NOT NULL) STRICT;

CREATE TABLE sessions (
  number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, maze TEXT NOT NULL REFERENCES mazes,
  rules TEXT NOT NULL, rules_version INTEGER NOT NULL, level INTEGER, first_attempt INTEGER NOT NULL,
  name TEXT NOT NULL DEFAULT '', status TEXT NOT NULL DEFAULT 'playing', state TEXT NOT NULL DEFAULT '',
  health INTEGER NOT NULL DEFAULT 0, steps INTEGER NOT NULL DEFAULT 0, events INTEGER NOT NULL DEFAULT 0,
  time REAL NOT NULL DEFAULT 0, saved_at INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX sessions_by_maze ON sessions (maze);
CREATE INDEX sessions_by_date ON sessions (status, saved_at);
CREATE TABLE session_pieces (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE, first_event INTEGER NOT NULL,
  codes BLOB NOT NULL, times BLOB NOT NULL, trail_before INTEGER NOT NULL, trail BLOB NOT NULL,
  PRIMARY KEY (session, first_event)
) STRICT, WITHOUT ROWID;

-- These two outlive the maze, which its seed or its file can bring back.
CREATE TABLE first_attempts (maze TEXT PRIMARY KEY, session TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE assistance (
  maze TEXT NOT NULL, player_key TEXT NOT NULL, after_score INTEGER NOT NULL, PRIMARY KEY (maze, player_key)
) STRICT, WITHOUT ROWID;

CREATE TABLE library (
  maze TEXT NOT NULL UNIQUE REFERENCES mazes, name TEXT NOT NULL, name_order TEXT NOT NULL, name_key TEXT NOT NULL,
  facts TEXT NOT NULL, area INTEGER NOT NULL, kept_at INTEGER NOT NULL,
  favourite INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0, number INTEGER PRIMARY KEY
) STRICT;
CREATE INDEX library_by_name ON library (name_order);
CREATE INDEX library_by_size ON library (area);
CREATE INDEX favourites_by_date ON library (number) WHERE favourite = 1;
CREATE INDEX favourites_by_name ON library (name_order) WHERE favourite = 1;
CREATE INDEX favourites_by_size ON library (area) WHERE favourite = 1;

CREATE TABLE scores (
  id INTEGER PRIMARY KEY, session TEXT NOT NULL UNIQUE, maze TEXT NOT NULL REFERENCES mazes, level INTEGER,
  rules TEXT NOT NULL, monsters INTEGER NOT NULL, control TEXT NOT NULL,
  assisted INTEGER NOT NULL AS (control = 'assisted'), player TEXT NOT NULL, player_key TEXT NOT NULL,
  time INTEGER NOT NULL, steps INTEGER NOT NULL, health INTEGER NOT NULL, walls INTEGER NOT NULL,
  set_at INTEGER NOT NULL
) STRICT;
CREATE INDEX level_tables ON scores (level, rules, monsters, assisted, time) WHERE level IS NOT NULL;
CREATE INDEX level_tables_by_control ON scores (level, rules, monsters, control, time) WHERE level IS NOT NULL;
CREATE INDEX maze_tables ON scores (maze, rules, monsters, assisted, time);
CREATE INDEX maze_tables_by_control ON scores (maze, rules, monsters, control, time);
CREATE INDEX best_by_maze ON scores (maze, assisted, time);
CREATE TABLE score_logs (
  score INTEGER PRIMARY KEY REFERENCES scores, rules_version INTEGER NOT NULL, level INTEGER, packed BLOB NOT NULL
) STRICT;

-- In both, steps is null where there is no such route.
CREATE TABLE shortest_walks (
  maze TEXT PRIMARY KEY REFERENCES mazes ON DELETE CASCADE, steps INTEGER
) STRICT, WITHOUT ROWID;
CREATE TABLE pars (
  maze TEXT NOT NULL REFERENCES mazes ON DELETE CASCADE, rules TEXT NOT NULL, monsters INTEGER NOT NULL,
  known INTEGER NOT NULL DEFAULT 0, steps INTEGER, PRIMARY KEY (maze, rules, monsters)
) STRICT, WITHOUT ROWID;
`;

/** Fog of war. All that was played before it was played without. */
const VERSION_2 = `
ALTER TABLE sessions ADD COLUMN fog TEXT NOT NULL DEFAULT 'off';
ALTER TABLE scores ADD COLUMN fog INTEGER NOT NULL DEFAULT 0;

DROP INDEX level_tables;
DROP INDEX level_tables_by_control;
DROP INDEX maze_tables;
DROP INDEX maze_tables_by_control;
CREATE INDEX level_tables ON scores (level, rules, monsters, fog, assisted, time) WHERE level IS NOT NULL;
CREATE INDEX level_tables_by_control ON scores (level, rules, monsters, fog, control, time) WHERE level IS NOT NULL;
CREATE INDEX maze_tables ON scores (maze, rules, monsters, fog, assisted, time);
CREATE INDEX maze_tables_by_control ON scores (maze, rules, monsters, fog, control, time);
`;

/** Players, where there were only names; deletions that can be undone; a daily maze's day; games as logs alone. */
const VERSION_3 = `
-- Here, in sessions and in library, removed is when it was deleted, or else 0. The highest chosen is playing.
CREATE TABLE players (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL,
  chosen INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX players_by_name ON players (name_key) WHERE NOT removed;

INSERT INTO players (name, name_key, chosen) SELECT name, fold(name), 1 FROM (SELECT coalesce((
  SELECT value ->> '$' FROM settings
  WHERE name = 'player' AND CASE WHEN json_valid(value) THEN json_type(value) = 'text' END
), '') AS name);
INSERT OR IGNORE INTO players (name, name_key) SELECT player, player_key FROM scores ORDER BY id DESC;
INSERT OR IGNORE INTO players (name, name_key) SELECT player_key, player_key FROM assistance;
DELETE FROM settings WHERE name = 'player';

ALTER TABLE scores DROP COLUMN player;
ALTER TABLE scores ADD COLUMN player INTEGER NOT NULL DEFAULT 0;
UPDATE scores SET player = (SELECT id FROM players WHERE name_key = player_key AND NOT removed);
ALTER TABLE scores DROP COLUMN player_key;

CREATE TABLE help (maze TEXT NOT NULL, player INTEGER NOT NULL, PRIMARY KEY (maze, player)) STRICT, WITHOUT ROWID;
INSERT INTO help SELECT maze, id FROM assistance JOIN players ON name_key = player_key;
DROP TABLE assistance;
ALTER TABLE help RENAME TO assistance;

-- Saved games had no owner. They go to the name that would have won them, which is player 1.
ALTER TABLE sessions ADD COLUMN player INTEGER NOT NULL DEFAULT 1;
ALTER TABLE sessions ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX sessions_by_player ON sessions (player, status, saved_at);

-- These only repeated what the events say.
ALTER TABLE sessions DROP COLUMN state;
ALTER TABLE session_pieces DROP COLUMN trail_before;
ALTER TABLE session_pieces DROP COLUMN trail;

ALTER TABLE mazes ADD COLUMN day TEXT;
UPDATE mazes SET day = (SELECT day_of(packed) FROM maze_contents WHERE maze = mazes.id) WHERE width * height < 2000;
`;

/** Puzzles. A zone is the machine's offset from UTC in minutes, by which a streak tells a journey from a missed day. */
const VERSION_4 = `
ALTER TABLE sessions ADD COLUMN puzzle TEXT;
ALTER TABLE sessions ADD COLUMN par INTEGER;
ALTER TABLE scores ADD COLUMN zone INTEGER;
CREATE INDEX scores_by_player ON scores (player);
CREATE TABLE puzzle_results (
  player INTEGER NOT NULL, puzzle TEXT NOT NULL, stars INTEGER NOT NULL, moves INTEGER NOT NULL, par INTEGER NOT NULL,
  zone INTEGER NOT NULL, PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;
`;

/** Expeditions. A row is made at the first step, and outlives its session. Its score and log are null until it has ended. */
const VERSION_5 = `
ALTER TABLE sessions ADD COLUMN expedition TEXT;
CREATE TABLE expeditions (
  session TEXT PRIMARY KEY, player INTEGER NOT NULL, seed TEXT NOT NULL, first INTEGER NOT NULL,
  cleared INTEGER, gems INTEGER, health INTEGER, ended_at INTEGER, zone INTEGER, packed BLOB
) STRICT;
CREATE INDEX expeditions_by_player ON expeditions (player, seed);
`;

/** The editor's drafts. `open` is set while the editor has the stage, and `way` holds the cells of a drawn solution. */
const VERSION_6 = `
CREATE TABLE drafts (
  player INTEGER PRIMARY KEY, maze TEXT NOT NULL, packed BLOB NOT NULL, way BLOB NOT NULL, open INTEGER NOT NULL
) STRICT;
`;

/** A draft for each window that changed it; a puzzle's redo; the pieces of thumbnails; the days of the streak. */
const VERSION_7 = `
ALTER TABLE drafts RENAME TO single_drafts;
CREATE TABLE drafts (
  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, maze TEXT NOT NULL, packed BLOB NOT NULL, way BLOB NOT NULL,
  open INTEGER NOT NULL, saved_at INTEGER NOT NULL
) STRICT;
INSERT INTO drafts (player, maze, packed, way, open, saved_at)
  SELECT player, maze, packed, way, open, unixepoch() * 1000 FROM single_drafts;
DROP TABLE single_drafts;

ALTER TABLE sessions ADD COLUMN redo BLOB NOT NULL DEFAULT x'';
CREATE INDEX latest_sessions ON sessions (player, saved_at);

ALTER TABLE mazes ADD COLUMN pieces TEXT NOT NULL DEFAULT '[]';
UPDATE mazes SET pieces = coalesce((SELECT pieces_of(packed) FROM maze_contents WHERE maze = mazes.id), '[]');

CREATE TABLE streak_days (
  player INTEGER NOT NULL, day TEXT NOT NULL, zone INTEGER, PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
-- A day counts unless it was solved before it came. For a puzzle, only the date of this migration is known.
INSERT OR IGNORE INTO streak_days
  SELECT player, day, zone FROM (
    SELECT player, day, zone, set_at AS solved_at FROM scores JOIN mazes ON mazes.id = maze
    UNION ALL SELECT player, puzzle, zone, unixepoch() * 1000 FROM puzzle_results
    UNION ALL SELECT player, seed, zone, ended_at FROM expeditions WHERE first AND cleared > 0
    UNION ALL SELECT sessions.player, seed, NULL, saved_at FROM sessions JOIN expeditions ON session = sessions.id
      WHERE first AND CASE WHEN json_valid(expedition) THEN expedition ->> 'depth' > 1 END
  )
  WHERE day = date(day) AND day <= iif(zone IS NULL,
    date(solved_at / 1000, 'unixepoch', 'localtime'), date(solved_at / 1000 - zone * 60, 'unixepoch'));
`;

/** Hunts, which are kept like expeditions, and the kits that each player has unlocked in them. */
const VERSION_8 = `
ALTER TABLE sessions ADD COLUMN hunt TEXT;
CREATE TABLE hunts (
  session TEXT PRIMARY KEY, player INTEGER NOT NULL, seed TEXT NOT NULL, first INTEGER NOT NULL,
  cleared INTEGER, gems INTEGER, health INTEGER, ended_at INTEGER, zone INTEGER, packed BLOB
) STRICT;
CREATE INDEX hunts_by_player ON hunts (player, seed);
CREATE TABLE hunt_kits (player INTEGER NOT NULL, kit TEXT NOT NULL, PRIMARY KEY (player, kit)) STRICT, WITHOUT ROWID;
`;

/**
 * Kept books. Little ones: a row of `stickers` is one maze that a player has won, with the tier of their next.
 * Races between people: each player's rounds, where `won_match` is null unless the round ended its match, and the
 * latest match.
 */
const VERSION_9 = `
CREATE TABLE books (
  id TEXT PRIMARY KEY, title TEXT NOT NULL, mazes INTEGER NOT NULL, saved_at INTEGER NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0, packed BLOB NOT NULL
) STRICT;

ALTER TABLE sessions ADD COLUMN little TEXT;
CREATE TABLE stickers (
  id INTEGER PRIMARY KEY, player INTEGER NOT NULL, seed TEXT NOT NULL, next_tier INTEGER NOT NULL, UNIQUE (player, seed)
) STRICT;
CREATE TABLE versus_rounds (
  round TEXT NOT NULL, player INTEGER NOT NULL, won_round INTEGER NOT NULL, won_match INTEGER,
  PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;
CREATE TABLE versus_match (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL) STRICT;
`;

/** Entry n leads from version n to n + 1. One that has been released never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  VERSION_1,
  VERSION_2,
  VERSION_3,
  VERSION_4,
  VERSION_5,
  VERSION_6,
  VERSION_7,
  VERSION_8,
  VERSION_9,
];

export function versionOf(connection: SqliteConnection): number {
  return connection.pragma('user_version', { simple: true }) as number;
}

/** Each step is one transaction, version number included. `backUp` comes before each, unless the file is new. */
export function migrate(connection: SqliteConnection, migrations: readonly string[], backUp?: () => void): void {
  const isNew = connection.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  connection.function('fold', fold).function('day_of', dayOfPacked).function('pieces_of', piecesOfPacked);
  for (let from = versionOf(connection); from < migrations.length; from = versionOf(connection)) {
    if (!isNew) backUp?.();
    const step = connection.transaction(() => {
      // Another copy may have taken this step while this one waited for the lock.
      if (versionOf(connection) !== from) return;
      connection.exec(migrations[from]);
      connection.pragma(`user_version = ${from + 1}`);
    });
    step.immediate();
  }
}
