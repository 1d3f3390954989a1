import Sqlite from 'better-sqlite3';
import { causeOf, type SqliteConnection } from './database';
import { versionOf } from './migrations';

export type DatabaseState = 'intact' | 'damaged' | 'newer' | 'unreadable';

export function conditionOf(connection: SqliteConnection, latestVersion: number): DatabaseState {
  try {
    const version = versionOf(connection);
    if (version > latestVersion) return 'newer';
    return version >= 0 && connection.pragma('quick_check(1)', { simple: true }) === 'ok' ? 'intact' : 'damaged';
  } catch (error) {
    return causeOf(error) === 'damaged' ? 'damaged' : 'unreadable';
  }
}

/** Read-only, since closing any other connection would fold the write-ahead log into the file. */
export function inspect(path: string, latestVersion: number): DatabaseState {
  let connection: SqliteConnection | undefined;
  try {
    connection = new Sqlite(path, { readonly: true });
    return conditionOf(connection, latestVersion);
  } catch {
    return 'unreadable';
  } finally {
    connection?.close();
  }
}
