import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Moment } from '../../src-shared/ipc/records';
import type { Connection } from './database';

export interface Backup {
  readonly path: string;
  readonly takenAt: Moment;
}

const ROLLING = 'rolling';
const ROLLING_KEPT = 3;
/** An unfinished backup as old as this is not another copy's work in progress. */
const ABANDONED_MS = 10 * 60_000;

/** The folder of backups. A file gets its `.db` name only once it is whole. */
export class Backups {
  private readonly folder: string;

  constructor(dataDir: string) {
    this.folder = join(dataDir, 'backups');
  }

  /** The latest first. */
  list(): Backup[] {
    return this.filesEndingIn('.db');
  }

  /** Blocks until it is done. A later one with the same label replaces it. */
  takeNow(connection: Connection, label: string): void {
    const draft = this.draftPath();
    try {
      connection.prepare('VACUUM INTO ?').run(draft);
      this.publish(draft, label, 1);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** Copies a few pages at a time, between other work. */
  async takeRolling(connection: Connection): Promise<void> {
    const draft = this.draftPath();
    try {
      await connection.backup(draft);
      const copy = new Sqlite(draft, { fileMustExist: true });
      try {
        // Out of write-ahead mode it is one file, which can be read anywhere.
        copy.pragma('journal_mode = DELETE');
      } finally {
        copy.close();
      }
      this.publish(draft, ROLLING, ROLLING_KEPT);
    } finally {
      rmSync(draft, { force: true });
    }
  }

  /** A free name for a file in the making. */
  draftPath(): string {
    mkdirSync(this.folder, { recursive: true });
    for (const { path, takenAt } of this.filesEndingIn('')) {
      if (/\.draft(-\w+)?$/.test(path) && Date.now() - takenAt > ABANDONED_MS) rmSync(path, { force: true });
    }
    return join(this.folder, `${Date.now()}-${randomUUID()}.draft`);
  }

  private publish(draft: string, label: string, kept: number): void {
    const file = openSync(draft, 'r+');
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    const ending = `-${label}.db`;
    const path = join(this.folder, `${Date.now()}${ending}`);
    renameSync(draft, path);
    // Never the new one, even if the clock has been put back.
    const others = this.filesEndingIn(ending).filter((backup) => backup.path !== path);
    for (const old of others.slice(kept - 1)) rmSync(old.path, { force: true });
  }

  private filesEndingIn(ending: string): Backup[] {
    if (!existsSync(this.folder)) return [];
    return readdirSync(this.folder)
      .filter((name) => /^\d+-/.test(name) && name.endsWith(ending))
      .map((name) => ({ path: join(this.folder, name), takenAt: Number.parseInt(name, 10) }))
      .sort((a, b) => b.takenAt - a.takenAt);
  }
}
