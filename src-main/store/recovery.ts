import { copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { BackupRow } from '#shared/ipc/records';
import { UserError } from '#shared/text/user-error';
import { type Backup, type Backups, DAMAGED_PREFIX } from './backups';
import type { Database } from './database';
import { inspect } from './inspect';
import { migrate } from './migrations';
import { renameWithRetries } from './rename';

/** Large enough that trying many backups in a row does not delete the copy of the original data. */
const REPLACED_KEPT = 20;

export interface SetAside {
  readonly folder: string;
  readonly backup?: Backup;
}

/** Moves a damaged database into a folder of its own, together with a copy of the latest intact backup. */
export function setAside(path: string, backups: Backups, latestVersion: number): SetAside {
  const folder = mkdtempSync(join(dirname(path), `${DAMAGED_PREFIX}${new Date().toISOString().slice(0, 10)}-`));
  // Move the database last. A log that was left behind alone would be applied to the next database.
  for (const part of [`${path}-wal`, `${path}-shm`, `${path}-journal`, path]) {
    if (existsSync(part)) renameWithRetries(part, join(folder, basename(part)));
  }
  const backup = backups.list().find((candidate) => inspect(candidate.path, latestVersion) === 'intact');
  return { folder, backup: backup && backups.keepCopy(backup, folder) };
}

/** Counts what a backup holds, to help the player choose. Undefined if it cannot be read. */
export function summarise({ id, path, takenAt, reason }: Backup): BackupRow | undefined {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(path, { readonly: true });
    const counts = connection.prepare<[], Pick<BackupRow, 'games' | 'mazes' | 'wins'>>(
      `SELECT (SELECT count(*) FROM sessions WHERE status = 'playing' AND steps > 0) AS games,
         (SELECT count(*) FROM library WHERE NOT removed) AS mazes, (SELECT count(*) FROM scores) AS wins`,
    );
    return counts.all().map((held) => ({ id, takenAt, reason, ...held }))[0];
  } catch {
    return undefined;
  } finally {
    connection?.close();
  }
}

/** Replaces the rows and not the file, in one transaction, so that another running copy stays on the same database. */
export function restore(database: Database, backup: Backup, backups: Backups, migrations: readonly string[]): void {
  if (inspect(backup.path, migrations.length) !== 'intact') throw new UserError('store.badBackup');
  const { connection } = database;
  const temporary = backups.temporaryPath();
  try {
    copyFileSync(backup.path, temporary);
    const copy = new Sqlite(temporary);
    try {
      migrate(copy, migrations);
    } finally {
      copy.close();
    }
    backups.takeNow(connection, 'before-restore', REPLACED_KEPT);
    connection.prepare('ATTACH ? AS backup').run(temporary);
    try {
      database.write(() => copyRows(database));
    } finally {
      connection.exec('DETACH backup');
    }
  } finally {
    rmSync(temporary, { force: true });
  }
}

function copyRows({ connection }: Database): void {
  const names = (query: string, ...values: string[]): string[] =>
    connection
      .prepare<string[], string>(query)
      .pluck()
      .all(...values);
  const tables = names("SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'");
  connection.pragma('defer_foreign_keys = ON');
  for (const table of tables) connection.exec(`DELETE FROM main."${table}"`);
  for (const table of tables) {
    // This list leaves out computed columns.
    const columns = names("SELECT format('\"%w\"', name) FROM pragma_table_info(?, 'main')", table).join();
    connection.exec(`INSERT INTO main."${table}" (${columns}) SELECT ${columns} FROM backup."${table}"`);
  }
}
