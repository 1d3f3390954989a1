import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished, vi } from 'vitest';
import { GameService } from '#main/api/game-service';
import type { TaskRunner } from '#main/jobs/worker-pool';
import { MAIN_MODES } from '#main/modes/registry';
import { Store } from '#main/store/store';
import type { OpenMaze } from '#shared/game/ids';
import type { LibraryQuery } from '#shared/ipc/records';
import type { ScoreTableId } from '#shared/modes/maze/scores';
import { INLINE_WORKERS, SimulatedGame, SimulatedPage } from '../../scripts/store/simulated-page';
import { scratchFolder } from './scratch';

export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

export const AWKWARD_NAMES = [
  `Robert'); DROP TABLE scores;--`,
  '<img src=x onerror="alert(1)"> &amp;',
  '100% _sure_ \\ {{folder}} $t(cancelled)',
  'Лабиринт Ёжика',
  '迷路 🐉 متاهة',
  '42',
];

export const fault = (code: string) => ({ code });

/** One running copy of the game, with one page. */
export class Copy extends SimulatedPage {
  readonly service: GameService;

  constructor(
    readonly folder = scratchFolder(),
    run: TaskRunner['run'] = INLINE_WORKERS.run,
  ) {
    const service = new GameService({ ...INLINE_WORKERS, run }, new Store(folder, MAIN_MODES));
    super(service);
    this.service = service;
    onTestFinished(() => service.close());
  }

  get file(): string {
    return join(this.folder, 'mazewright.db');
  }

  restart(): Copy {
    this.service.close();
    return new Copy(this.folder);
  }

  restartLater(days: number): Copy {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + days * 86_400_000);
    try {
      return this.restart();
    } finally {
      clock.mockRestore();
    }
  }

  /** Reads or changes the file behind the game's back. */
  sql(text: string, ...values: unknown[]): unknown[] {
    const connection = new Sqlite(this.file);
    try {
      const statement = connection.prepare(text);
      return statement.reader ? statement.pluck().all(...values) : [statement.run(...values).changes];
    } finally {
      connection.close();
    }
  }

  count(table: string): unknown {
    return this.sql(`SELECT count(*) FROM ${table}`)[0];
  }

  /** By default three by two: east onto a trap, south onto a monster, east to the exit. */
  open(change: object = {}): Promise<OpenMaze> {
    const layout = { width: 3, height: 2, start: [0, 0], exits: [[2, 1]], cells: ['628', '868'] };
    const file = { format: 'mazewright', version: 1, ...layout, monsters: [[1, 1]], traps: [[1, 0]], ...change };
    return this.ask('maze.decode', { job: 1, file: { name: 'a.maze', bytes: Buffer.from(JSON.stringify(file)) } });
  }

  async startSmall(change: object = {}): Promise<SimulatedGame> {
    return new SimulatedGame(this, await this.open(change));
  }

  async sessions() {
    return (await this.ask('session.list', { offset: 0 })).rows;
  }

  async library(query: Partial<LibraryQuery> = {}) {
    const whole = { search: '', order: 'newest', favouritesOnly: false, offset: 0, ...query } as const;
    return (await this.ask('library.list', whole)).rows;
  }

  async scores(scope: ScoreTableId['scope'], rest: Partial<ScoreTableId> = {}) {
    const table = { scope, rules: 'adventure', monsters: true, control: 'unaided', ...rest } as const;
    return (await this.ask('score.list', { table, offset: 0 })).rows;
  }

  /** Adds the player, or chooses them if they are known. */
  async playAs(name: string): Promise<number> {
    await this.ask('player.add', { name });
    return (await this.players())[0].id;
  }

  players() {
    return this.ask('player.list', {});
  }

  async status() {
    return (await this.ask('app.welcome', {})).store;
  }
}
