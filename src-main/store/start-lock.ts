import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Connection } from './database';
import { causeOf } from './failures';

const WAIT_MS = 20_000;

/**
 * Lets one copy at a time check, set aside or migrate the database. The lock is SQLite's own, on an empty file,
 * so the system frees it when its holder is killed.
 */
export function withStartLock<Value>(folder: string, work: () => Value): Value {
  let lock: Connection | undefined;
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
