import Sqlite from 'better-sqlite3';
import type { Connection } from './database';
import { causeOf } from './database';
import { versionOf } from './migrations';

export type Condition = 'sound' | 'damaged' | 'newer' | 'unreadable';

export function conditionOf(connection: Connection, latestVersion: number): Condition {
  try {
    const version = versionOf(connection);
    if (version > latestVersion) return 'newer';
    return version >= 0 && connection.pragma('quick_check(1)', { simple: true }) === 'ok' ? 'sound' : 'damaged';
  } catch (error) {
    return causeOf(error) === 'damaged' ? 'damaged' : 'unreadable';
  }
}

/** Read-only, since closing any other connection would fold the write-ahead log into the file. */
export function inspect(path: string, latestVersion: number): Condition {
  let connection: Connection | undefined;
  try {
    connection = new Sqlite(path, { readonly: true });
    return conditionOf(connection, latestVersion);
  } catch {
    return 'unreadable';
  } finally {
    connection?.close();
  }
}
