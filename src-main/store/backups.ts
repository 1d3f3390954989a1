import { randomUUID } from 'node:crypto';
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Moment } from '#shared/game/ids';
import type { BackupReason } from '#shared/ipc/records';
import type { SqliteConnection } from './database';
import { renameWithRetries } from './rename';

export interface Backup {
  /** Its path within the data folder. */
  readonly id: string;
  readonly path: string;
  readonly takenAt: Moment;
  readonly reason: BackupReason;
}

const ROLLING = 'rolling';
const ROLLING_KEPT = 3;
const REASONS = ['version', 'before-restore'] as const;
/** The name of the backup that is copied next to a damaged database, where rotation does not delete it. */
const KEPT_COPY = 'backup.db';
export const DAMAGED_PREFIX = 'damaged-';
/** An unfinished backup this old is abandoned, and not still being written by another running copy. */
const ABANDONED_MS = 10 * 60_000;

/** The folder of backups. A file gets its `.db` name only once it is whole. */
export class Backups {
  private readonly folder: string;

  constructor(private readonly dataDir: string) {
    this.folder = join(dataDir, 'backups');
  }

  /** The latest first. */
  list(): Backup[] {
    return [...this.filesEndingIn('.db'), ...this.keptCopies()].sort(latestFirst);
  }

  /** Copies a backup into the folder of a damaged database. If that fails, it returns the original. */
  keepCopy(backup: Backup, folder: string): Backup {
    const path = join(folder, KEPT_COPY);
    try {
      copyFileSync(backup.path, path);
      utimesSync(path, new Date(), new Date(backup.takenAt));
      return this.describe(path, backup.takenAt, 'before-damage');
    } catch {
      return backup;
    }
  }

  /** Blocks until it is done. Only the latest `kept` backups with this label stay. */
  takeNow(connection: SqliteConnection, label: string, kept = 1): void {
    const temporary = this.temporaryPath();
    try {
      connection.prepare('VACUUM INTO ?').run(temporary);
      this.publish(temporary, label, kept);
    } finally {
      rmSync(temporary, { force: true });
    }
  }

  takeRollingNow(connection: SqliteConnection): void {
    this.takeNow(connection, ROLLING, ROLLING_KEPT);
  }

  /** Copies a few pages at a time, between other work. */
  async takeRolling(connection: SqliteConnection): Promise<void> {
    const temporary = this.temporaryPath();
    try {
      await connection.backup(temporary);
      const copy = new Sqlite(temporary, { fileMustExist: true });
      try {
        // Without write-ahead mode the backup is a single file, which can be read anywhere.
        copy.pragma('journal_mode = DELETE');
      } finally {
        copy.close();
      }
      this.publish(temporary, ROLLING, ROLLING_KEPT);
    } finally {
      rmSync(temporary, { force: true });
    }
  }

  /** An unused path for a temporary file. */
  temporaryPath(): string {
    mkdirSync(this.folder, { recursive: true });
    for (const { path, takenAt } of this.filesEndingIn('')) {
      if (/\.draft(-\w+)?$/.test(path) && Date.now() - takenAt > ABANDONED_MS) removeIfPossible(path);
    }
    return join(this.folder, `${Date.now()}-${randomUUID()}.draft`);
  }

  private publish(temporary: string, label: string, kept: number): void {
    const file = openSync(temporary, 'r+');
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    const ending = `-${label}.db`;
    const path = join(this.folder, `${Date.now()}${ending}`);
    renameWithRetries(temporary, path);
    // Never delete the new backup, even if the clock has been set back.
    const others = this.filesEndingIn(ending).filter((backup) => backup.path !== path);
    for (const old of others.slice(kept - 1)) removeIfPossible(old.path);
  }

  private filesEndingIn(ending: string): Backup[] {
    if (!existsSync(this.folder)) return [];
    return readdirSync(this.folder)
      .filter((name) => /^\d+-/.test(name) && name.endsWith(ending))
      .map((name) => {
        const reason = REASONS.find((known) => name.includes(known)) ?? ROLLING;
        return this.describe(join(this.folder, name), Number.parseInt(name, 10), reason);
      })
      .sort(latestFirst);
  }

  private keptCopies(): Backup[] {
    if (!existsSync(this.dataDir)) return [];
    return readdirSync(this.dataDir)
      .map((name) => name.startsWith(DAMAGED_PREFIX) && join(this.dataDir, name, KEPT_COPY))
      .flatMap((path) =>
        path && existsSync(path) ? this.describe(path, Math.round(statSync(path).mtimeMs), 'before-damage') : [],
      );
  }

  private describe(path: string, takenAt: Moment, reason: BackupReason): Backup {
    return { id: relative(this.dataDir, path), path, takenAt, reason };
  }
}

function latestFirst(a: Backup, b: Backup): number {
  return b.takenAt - a.takenAt;
}

/** An old file that another program holds open must not fail the new backup. The next one tries again. */
function removeIfPossible(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // The file only wastes space.
  }
}
