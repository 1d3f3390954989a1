import type Sqlite from 'better-sqlite3';
import { UserError } from '#shared/text/user-error';
import { systemCode } from '../files/system-error';
import { versionOf } from './migrations';

export type SqliteConnection = Sqlite.Database;

/** What a store class needs. Rows come back unchecked. */
export interface Sql {
  get(text: string, ...values: unknown[]): unknown;
  all(text: string, ...values: unknown[]): unknown[];
  run(text: string, ...values: unknown[]): Sqlite.RunResult;
}

/** Both survive a killed process. `flushed` waits for the disk, and so survives a power cut too. */
export type Durability = 'flushed' | 'buffered';

/** An open database: statements, transactions, and failures that the player can be told about. */
export class Database implements Sql {
  private readonly statements = new Map<string, Sqlite.Statement>();
  private readonly version: number;

  /** With a `refusal`, every write fails with it. */
  constructor(
    readonly connection: SqliteConnection,
    private readonly folder: string,
    readonly refusal?: UserError,
  ) {
    this.version = versionOf(connection);
  }

  get(text: string, ...values: unknown[]): unknown {
    return this.statement(text).get(...values);
  }

  all(text: string, ...values: unknown[]): unknown[] {
    return this.statement(text).all(...values);
  }

  run(text: string, ...values: unknown[]): Sqlite.RunResult {
    return this.statement(text).run(...values);
  }

  /** `work` sees one consistent state, whatever another running copy writes meanwhile. */
  read<Value>(work: () => Value): Value {
    try {
      return this.transact('BEGIN', work);
    } catch (error) {
      throw cannotRead(error);
    }
  }

  write<Value>(work: () => Value, durability: Durability = 'flushed'): Value {
    if (this.refusal) throw this.refusal;
    try {
      // This pragma takes effect when it is compiled, so it cannot be a cached statement.
      this.connection.exec(`PRAGMA synchronous = ${durability === 'flushed' ? 'FULL' : 'NORMAL'}`);
      return this.transact('BEGIN IMMEDIATE', () => {
        // A newer copy may have migrated the file since it was opened.
        if (versionOf(this.connection) > this.version) {
          throw new UserError('store.cannotSave.newer', { folder: this.folder });
        }
        return work();
      });
    } catch (error) {
      throw cannotSave(error, this.folder);
    }
  }

  /** A write that changes nothing, to find out whether writing works. */
  touch(): void {
    this.connection.pragma(`user_version = ${this.version}`);
  }

  private transact<Value>(begin: string, work: () => Value): Value {
    this.run(begin);
    try {
      const value = work();
      this.run('COMMIT');
      return value;
    } finally {
      if (this.connection.inTransaction) this.run('ROLLBACK');
    }
  }

  private statement(text: string): Sqlite.Statement {
    const statement = this.statements.get(text) ?? this.connection.prepare(text);
    this.statements.set(text, statement);
    return statement;
  }
}

const CAUSES = [
  ['full', /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/],
  ['readOnly', /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM|EEXIST|ENOTDIR)/],
  ['busy', /^(SQLITE_BUSY|SQLITE_LOCKED)/],
  ['damaged', /^(SQLITE_CORRUPT|SQLITE_NOTADB)/],
] as const;

export function causeOf(error: unknown): (typeof CAUSES)[number][0] | 'other' {
  const code = systemCode(error) ?? '';
  return CAUSES.find(([, codes]) => codes.test(code))?.[0] ?? 'other';
}

export function cannotSave(error: unknown, folder: string): UserError {
  if (error instanceof UserError) return error;
  const detail = systemCode(error) ?? String(error);
  return new UserError(`store.cannotSave.${causeOf(error)}`, { folder, detail });
}

function cannotRead(error: unknown): UserError {
  const detail = systemCode(error);
  return detail === undefined ? UserError.wrap(error) : new UserError('store.unreadable', { detail });
}
