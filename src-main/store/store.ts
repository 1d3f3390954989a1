import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupRow, Roster, StoreStatus } from '#shared/ipc/records';
import { DEFAULT_SETTINGS, type Settings } from '#shared/ipc/settings';
import { UserError } from '#shared/text/user-error';
import { AttemptStore } from './attempt-store';
import { BackupTrigger } from './backup-trigger';
import { Backups } from './backups';
import { Bin } from './bin';
import { BookStore } from './book-store';
import { cannotSave, type Database, type Durability, type Sql } from './database';
import { DraftStore } from './draft-store';
import { Leaderboard } from './leaderboard';
import { LibraryStore } from './library-store';
import { MazeStore } from './maze-store';
import { MIGRATIONS } from './migrations';
import { DATABASE_FILE, openDatabase } from './open-database';
import { ParStore } from './par-store';
import { PlayerStore } from './player-store';
import { restore, type SetAside, summarise } from './recovery';
import { ScoreStore } from './score-store';
import { SessionStore } from './session-store';
import { SettingsStore } from './settings-store';
import { StreakStore } from './streak-store';
import { type StoredModes, TermsCodec } from './terms-codec';
import { VersusStore } from './versus-store';

export interface Tables {
  /** For a mode that has tables of its own. */
  readonly sql: Sql;
  readonly settings: SettingsStore;
  readonly players: PlayerStore;
  readonly bin: Bin;
  readonly mazes: MazeStore;
  readonly sessions: SessionStore;
  readonly attempts: AttemptStore;
  readonly library: LibraryStore;
  readonly scores: ScoreStore;
  readonly leaderboard: Leaderboard;
  readonly pars: ParStore;
  readonly books: BookStore;
  readonly drafts: DraftStore;
  readonly streak: StreakStore;
  readonly versus: VersusStore;
}

/** The only way to the tables is a transaction. */
export interface Transactions {
  read<Value>(work: (tables: Tables) => Value): Value;
  write<Value>(work: (tables: Tables) => Value, durability?: Durability): Value;
}

function tablesOn(sql: Sql, modes: StoredModes): Tables {
  const players = new PlayerStore(sql);
  const codec = new TermsCodec(modes);
  return {
    sql,
    players,
    bin: new Bin(sql, players, codec),
    settings: new SettingsStore(sql),
    mazes: new MazeStore(sql),
    sessions: new SessionStore(sql, codec),
    attempts: new AttemptStore(sql),
    library: new LibraryStore(sql),
    scores: new ScoreStore(sql),
    leaderboard: new Leaderboard(sql),
    pars: new ParStore(sql),
    books: new BookStore(sql),
    drafts: new DraftStore(sql),
    streak: new StreakStore(sql),
    versus: new VersusStore(sql),
  };
}

/** All that is kept in one data folder. Opening it never fails; `status` says what went wrong. */
export class Store implements Transactions {
  private database: Database;
  private tables: Tables;
  private readonly backups: Backups;
  private readonly backupTrigger = new BackupTrigger({
    inBackground: () => this.backups.takeRolling(this.database.connection),
    atOnce: () => this.backups.takeRollingNow(this.database.connection),
  });
  private damage?: SetAside;
  private writeProblem?: UserError;

  constructor(
    private readonly folder: string,
    private readonly modes: StoredModes,
    private readonly migrations: readonly string[] = MIGRATIONS,
  ) {
    const existed = existsSync(join(folder, DATABASE_FILE));
    const { database, damage } = openDatabase(folder, migrations);
    this.database = database;
    this.damage = damage;
    this.tables = tablesOn(database, this.modes);
    this.backups = new Backups(folder);
    // A new database needs no tidying. Writing to it would also start a backup, which could replace a better one.
    if (existed && !damage) this.tidyUp();
    else this.writeProblem = database.refusal;
  }

  get status(): StoreStatus {
    const { damage, writeProblem } = this;
    if (writeProblem) return { problem: writeProblem.toFault() };
    if (!damage) return {};
    return {
      problem: { code: 'store.setAside', values: { folder: damage.folder } },
      backupFrom: damage.backup?.takenAt,
    };
  }

  get settings(): Settings {
    return this.readOr(DEFAULT_SETTINGS, ({ settings }) => settings.load());
  }

  get players(): Roster {
    return this.readOr([{ id: 1, name: '' }], ({ players }) => players.list());
  }

  read<Value>(work: (tables: Tables) => Value): Value {
    return this.database.read(() => work(this.tables));
  }

  write<Value>(work: (tables: Tables) => Value, durability?: Durability): Value {
    const value = this.database.write(() => work(this.tables), durability);
    this.writeProblem = undefined;
    this.backupTrigger.noteWrite();
    return value;
  }

  /** Throws if the database cannot be written. One that was opened read-only is reopened first. */
  check(): void {
    const { refusal, connection } = this.database;
    if (refusal && refusal.code !== 'store.cannotSave.newer') {
      connection.close();
      const { database, damage } = openDatabase(this.folder, this.migrations);
      this.database = database;
      this.damage ??= damage;
      this.tables = tablesOn(database, this.modes);
    }
    this.write(() => this.database.touch());
  }

  listBackups(): BackupRow[] {
    return this.backups.list().flatMap((backup) => summarise(backup) ?? []);
  }

  /** Without an id, the one that was offered for a damaged database. */
  restoreBackup(id = this.damage?.backup?.id): void {
    const backup = this.backups.list().find((candidate) => candidate.id === id);
    if (!backup) throw new UserError('store.noBackup');
    if (this.database.refusal) throw this.database.refusal;
    try {
      restore(this.database, backup, this.backups, this.migrations);
    } catch (error) {
      throw cannotSave(error, this.folder);
    }
    this.damage = undefined;
    this.tidyUp();
  }

  close(): void {
    this.backupTrigger.close();
    this.database.connection.close();
  }

  /** The game must start even if nothing can be read. */
  private readOr<Value>(fallback: Value, work: (tables: Tables) => Value): Value {
    try {
      return this.read(work);
    } catch {
      return fallback;
    }
  }

  private tidyUp(): void {
    try {
      this.write(({ sessions, bin, mazes }) => {
        this.database.touch();
        sessions.dropUnbegun();
        bin.dropOld();
        mazes.collectAll();
      }, 'buffered');
    } catch (error) {
      this.writeProblem = cannotSave(error, this.folder);
    }
  }
}
