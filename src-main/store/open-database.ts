import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { UserError } from '#shared/text/user-error';
import { Backups } from './backups';
import { cannotSave, causeOf, Database, type SqliteConnection } from './database';
import { conditionOf, type DatabaseState, inspect } from './inspect';
import { MIGRATIONS, migrate, versionOf } from './migrations';
import { type SetAside, setAside } from './recovery';

export const DATABASE_FILE = 'mazewright.db';
/** Waiting blocks the thread, and another copy's transactions take milliseconds. */
const BUSY_MS = 2000;

export interface Opened {
  readonly database: Database;
  readonly damage?: SetAside;
}

/**
 * Never throws. A database that cannot be written is opened read-only, and one that cannot be read is replaced by an
 * empty one in memory.
 */
export function openDatabase(folder: string, migrations: readonly string[]): Opened {
  const path = join(folder, DATABASE_FILE);
  const backups = new Backups(folder);
  let damage: SetAside | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    return withStartLock(folder, () => {
      const condition = examine(path, backups, migrations.length);
      if (condition === 'newer') throw newer(folder);
      if (condition === 'damaged') damage = setAside(path, backups, migrations.length);
      return { database: openForWriting(path, folder, backups, migrations), damage };
    });
  } catch (error) {
    return { database: openForReading(path, folder, migrations, cannotSave(error, folder)), damage };
  }
}

function newer(folder: string): UserError {
  return new UserError('store.cannotSave.newer', { folder });
}

function examine(path: string, backups: Backups, latestVersion: number): DatabaseState {
  const sizeOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.size;
  const size = sizeOf(path);
  if (size === undefined) return 'intact';
  // SQLite takes a file cut to nothing (or to one byte) for a new one, and deletes its log.
  if (size <= 1) return size || sizeOf(`${path}-wal`) || backups.list().length > 0 ? 'damaged' : 'intact';
  return inspect(path, latestVersion);
}

function openForWriting(path: string, folder: string, backups: Backups, migrations: readonly string[]): Database {
  const connection = new Sqlite(path, { timeout: BUSY_MS });
  try {
    if (versionOf(connection) > migrations.length) throw newer(folder);
    connection.pragma('journal_mode = WAL');
    connection.pragma('synchronous = FULL');
    connection.pragma('foreign_keys = ON');
    migrate(connection, migrations, () => backups.takeNow(connection, `version-${versionOf(connection)}`));
    return new Database(connection, folder);
  } catch (error) {
    connection.close();
    throw error;
  }
}

function openForReading(path: string, folder: string, migrations: readonly string[], refusal: UserError): Database {
  // Even reading creates two side files. If that fails, or the schema is older, a copy in memory is read instead.
  for (const source of [() => path, () => imageOf(path, migrations)]) {
    let connection: SqliteConnection | undefined;
    try {
      connection = new Sqlite(source(), { readonly: true, timeout: BUSY_MS });
      const condition = conditionOf(connection, migrations.length);
      if (condition === 'intact' && versionOf(connection) === migrations.length) {
        return new Database(connection, folder, refusal);
      }
      connection.close();
      if (condition === 'newer') return emptyDatabase(folder, newer(folder));
    } catch {
      connection?.close();
    }
  }
  return emptyDatabase(folder, refusal);
}

/** The database with its write-ahead log merged and its schema migrated. SQLite needs a file on disk for both. */
function imageOf(path: string, migrations: readonly string[]): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'mazewright-read-'));
  const copy = join(folder, 'copy.db');
  let connection: SqliteConnection | undefined;
  try {
    // Not `copyFileSync`, which would make the copy read-only too.
    for (const part of ['', '-wal']) if (existsSync(path + part)) writeFileSync(copy + part, readFileSync(path + part));
    connection = new Sqlite(copy);
    connection.pragma('journal_mode = DELETE');
    if (versionOf(connection) < migrations.length) migrate(connection, migrations);
    return connection.serialize();
  } finally {
    connection?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

function emptyDatabase(folder: string, refusal: UserError): Database {
  const connection = new Sqlite(':memory:');
  migrate(connection, MIGRATIONS);
  return new Database(connection, folder, refusal);
}

const WAIT_MS = 20_000;

/**
 * Lets one copy at a time check, set aside or migrate the database. The lock is SQLite's own, on an empty file,
 * so the system frees it when its holder is killed.
 */
function withStartLock<Value>(folder: string, work: () => Value): Value {
  let lock: SqliteConnection | undefined;
  try {
    try {
      lock = new Sqlite(join(folder, 'start.lock'), { timeout: WAIT_MS });
      lock.pragma('journal_mode = MEMORY');
      lock.exec('BEGIN EXCLUSIVE');
    } catch (error) {
      // A lock file that cannot be used is no reason to give up the saved games.
      if (causeOf(error) === 'busy') throw error;
    }
    return work();
  } finally {
    lock?.close();
  }
}
