import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';

export type Connection = Database.Database;

/** Without a usable data folder the game still runs, on a database that lasts until it quits. */
export function openDatabase(dataDir: string): Connection {
  try {
    mkdirSync(dataDir, { recursive: true });
    return prepare(new Database(join(dataDir, 'mazewright.db')));
  } catch {
    return prepare(new Database(':memory:'));
  }
}

function prepare(database: Connection): Connection {
  database.pragma('journal_mode = WAL');
  database.exec('CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT');
  return database;
}
