import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAIN_MODES } from '#main/modes/registry';
import { Backups } from '#main/store/backups';
import { MIGRATIONS } from '#main/store/migrations';
import { Store } from '#main/store/store';
import { Run } from '#shared/game/run';
import { Maze } from '#shared/maze/maze';
import { scratchFolder } from '#tests/support/scratch';
import { Copy, EAST, fault } from '#tests/support/store-rig';

const CANNOT_SAVE = { message: expect.stringContaining('The game goes on, but it cannot save') };

async function withOneScore(): Promise<Copy> {
  const copy = new Copy();
  await (await copy.startLevel(1, 'seed')).win();
  await (await copy.startSmall()).walk([EAST]).save();
  return copy;
}

/** Lets the running copy's backup come due, and waits for it. */
async function withBackup(): Promise<Copy> {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const copy = await withOneScore();
  vi.runOnlyPendingTimers();
  vi.useRealTimers();
  await expect.poll(() => new Backups(copy.folder).list()).toHaveLength(1);
  return copy;
}

/** The files as a kill would leave them, with the log not yet folded in. */
function snapshot({ folder }: Copy): string {
  const target = scratchFolder();
  cpSync(folder, target, { recursive: true });
  return target;
}

const digest = (path: string): string => readFileSync(path).toString('base64');

describe('a damaged database', () => {
  test.each<[string, (file: string) => void]>([
    ['garbage', (file) => writeFileSync(file, 'no database '.repeat(999))],
    ['cut short', (file) => truncateSync(file, 10_000)],
    ['cut to nothing', (file) => truncateSync(file, 0)],
    ['with spoilt pages', (file) => writeFileSync(file, readFileSync(file).fill(0xa5, 5 * 4096, 9 * 4096))],
  ])('%s is set aside, and the backup brings all back', async (_name, damage) => {
    const before = await withBackup();
    const held = [await before.scores({ level: 1 }), await before.sessions()];
    before.service.close();
    damage(before.file);
    const damaged = digest(before.file);

    const copy = new Copy(before.folder);
    const { problem, backupFrom } = await copy.status();
    expect([problem.code, backupFrom]).toEqual(['store.setAside', new Backups(copy.folder).list()[0].takenAt]);
    expect(digest(join(problem.values.folder, 'mazewright.db'))).toBe(damaged);
    await (await copy.startLevel(2, 'meanwhile')).win();
    const other = new Copy(copy.folder);
    await copy.ask('store.restoreBackup', {});
    expect([await other.scores({ level: 1 }), await other.sessions()]).toEqual(held);
    expect(await copy.status()).toEqual({});
    expect((await copy.ask('score.replay', { job: 1, score: 1 })).run.level).toBe(1);
    expect(new Backups(copy.folder).list()[0].path).toMatch(/before-restore\.db$/);
  });

  test('takes its log along, and without a backup none is offered', async () => {
    const folder = snapshot(await withOneScore());
    const log = digest(join(folder, 'mazewright.db-wal'));
    truncateSync(join(folder, 'mazewright.db'), 0);
    const copy = new Copy(folder);
    const { problem, backupFrom } = await copy.status();
    expect([digest(join(problem.values.folder, 'mazewright.db-wal')), backupFrom]).toEqual([log, undefined]);
    await expect(copy.ask('store.restoreBackup', {})).rejects.toMatchObject(fault('store.noBackup'));
  });

  test('is offered the latest backup that is sound', async () => {
    const before = await withBackup();
    const [{ takenAt }] = new Backups(before.folder).list();
    writeFileSync(join(before.folder, 'backups', `${takenAt + 1}-rolling.db`), 'garbage '.repeat(99));
    before.service.close();
    writeFileSync(before.file, 'garbage');
    expect((await new Copy(before.folder).status()).backupFrom).toBe(takenAt);
  });
});

describe('the list of backups', () => {
  const restore = async (copy: Copy, wanted: object) => {
    const backups = await copy.ask('store.backups', {});
    const { id } = backups.find((backup) => Object.entries(wanted).every(([key, value]) => backup[key] === value));
    await copy.ask('store.restoreBackup', { backup: id });
  };

  test('still has the one that was on offer after a restart, when rotation has taken the others', async () => {
    const before = await withBackup();
    before.service.close();
    writeFileSync(before.file, 'garbage');
    const copy = new Copy(before.folder).restart();
    rmSync(join(copy.folder, 'backups'), { recursive: true });
    expect(await copy.status()).toEqual({});
    await restore(copy, { reason: 'before-damage', wins: 1, games: 1 });
    expect(await copy.scores({ level: 1 })).toHaveLength(1);
  });

  test('keeps what each restoring replaced', async () => {
    const copy = await withBackup();
    await (await copy.startLevel(1, 'later')).win();
    for (let times = 0; times < 3; times++) await restore(copy, { reason: 'rolling' });
    expect(await copy.scores({ level: 1 })).toHaveLength(1);
    await restore(copy, { reason: 'before-restore', wins: 2 });
    expect(await copy.scores({ level: 1 })).toHaveLength(2);
  });

  test('leaves out what cannot be read, and takes no path from the page', async () => {
    const copy = await withBackup();
    writeFileSync(join(copy.folder, 'backups', '5-rolling.db'), 'garbage '.repeat(99));
    expect(await copy.ask('store.backups', {})).toHaveLength(1);
    const restoring = (backup: string) => copy.ask('store.restoreBackup', { backup });
    await expect(restoring(join('backups', '5-rolling.db'))).rejects.toMatchObject(fault('store.badBackup'));
    await expect(restoring('mazewright.db')).rejects.toMatchObject(fault('store.noBackup'));
  });
});

test('three rolling backups are kept', async () => {
  const { folder, file } = await withOneScore();
  const connection = new Sqlite(file);
  for (let taken = 0; taken < 5; taken++) await new Backups(folder).takeRolling(connection);
  connection.close();
  expect(readdirSync(join(folder, 'backups'))).toEqual(Array(3).fill(expect.stringMatching(/^\d+-rolling\.db$/)));
});

describe('versions', () => {
  test.each(['closed', 'killed'])('a database that a newer version left %s is not touched', async (how) => {
    const newer = await withOneScore();
    newer.sql(`PRAGMA user_version = ${MIGRATIONS.length + 1}`);
    await expect(newer.ask('settings.change', { trail: false })).rejects.toMatchObject(fault('store.cannotSave.newer'));
    if (how === 'closed') newer.service.close();
    const folder = snapshot(newer);
    const files = ['mazewright.db', 'mazewright.db-wal'].map((name) => join(folder, name)).filter(existsSync);
    const before = files.map(digest);

    const copy = new Copy(folder);
    expect((await copy.status()).problem.code).toBe('store.cannotSave.newer');
    await expect((await copy.startSmall()).walk([EAST]).save()).rejects.toMatchObject(CANNOT_SAVE);
    copy.service.close();
    expect(files.map(digest)).toEqual(before);
  });

  test('each migration has its backup, and one that fails leaves no trace', async () => {
    const copy = await withOneScore();
    copy.service.close();
    const store = new Store(copy.folder, MAIN_MODES, [
      ...MIGRATIONS,
      'CREATE TABLE added (x)',
      'DROP TABLE added; nonsense',
    ]);
    expect(store.status.problem.code).toBe('store.cannotSave.other');
    store.close();
    const latest = MIGRATIONS.length;
    expect([copy.sql('PRAGMA user_version'), copy.count('added'), copy.count('scores')]).toEqual([[latest + 1], 0, 1]);
    const beforeMigrations = new Backups(copy.folder).list().filter(({ reason }) => reason === 'version');
    const versions = beforeMigrations.map(({ path }) => {
      const backup = new Sqlite(path, { readonly: true });
      onTestFinished(() => void backup.close());
      return backup.pragma('user_version', { simple: true });
    });
    expect(versions.sort((a, b) => a - b)).toEqual([latest, latest + 1]);
  });

  test('a database with nothing but settings opens, and keeps them', async () => {
    const folder = scratchFolder();
    new Sqlite(join(folder, 'mazewright.db'))
      .exec('CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT')
      .exec("INSERT INTO settings VALUES ('trail', 'false')")
      .close();
    const { settings, store } = await new Copy(folder).ask('app.welcome', {});
    expect([settings.trail, store]).toEqual([false, {}]);
  });
});

describe('where nothing can be written', () => {
  test('a folder that cannot be made stops nothing but saving, and that only for as long', async () => {
    const blocker = join(scratchFolder(), 'file');
    writeFileSync(blocker, '');
    const copy = new Copy(join(blocker, 'data'));
    expect((await copy.status()).problem.code).toBe('store.cannotSave.readOnly');
    const game = (await copy.startSmall()).walk([EAST]);
    await expect(game.save()).rejects.toMatchObject(CANNOT_SAVE);
    await expect(copy.ask('library.keep', { maze: game.maze.id, name: '' })).rejects.toMatchObject(CANNOT_SAVE);
    expect([await copy.sessions(), (await copy.ask('maze.encode', { maze: game.maze.id })).name]).toEqual([
      [],
      'maze-3x2.maze',
    ]);
    await expect(copy.ask('store.check', {})).rejects.toMatchObject(CANNOT_SAVE);
    rmSync(blocker);
    await copy.ask('store.check', {});
    await copy.ask('library.keep', { maze: game.maze.id, name: 'At last' });
    expect(await copy.restart().library()).toMatchObject([{ name: 'At last' }]);
  });

  test.runIf(process.platform !== 'win32').each(['closed', 'killed', 'without its index', 'of an older version'])(
    'a read-only folder, %s, is read',
    async (how) => {
      const before = await withOneScore();
      if (how === 'closed') before.service.close();
      const folder = snapshot(before);
      if (how === 'without its index') rmSync(join(folder, 'mazewright.db-shm'));
      if (how === 'of an older version') {
        for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
        cpSync(join(import.meta.dirname, '../../fixtures/database-v6.db'), join(folder, 'mazewright.db'));
      }
      for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o444);
      chmodSync(folder, 0o555);
      // Permissions do not bind root.
      const asRoot = process.geteuid() === 0;
      if (asRoot) process.seteuid(65534);
      try {
        const copy = new Copy(folder);
        expect((await copy.status()).problem.code).toBe('store.cannotSave.readOnly');
        expect(await copy.scores({ level: 1 })).toHaveLength(1);
        const { maze, rules, events } = await copy.ask('session.load', { job: 1 });
        expect(Run.replay(Maze.from(maze.data), rules, events).steps).toBe(how === 'of an older version' ? 11 : 1);
        await expect(copy.ask('settings.change', { trail: false })).rejects.toMatchObject(CANNOT_SAVE);
      } finally {
        if (asRoot) process.seteuid(0);
        chmodSync(folder, 0o700);
      }
    },
  );

  test('a save that finds the disk full can be repeated once there is room, however many mazes later', async () => {
    const pragma = vi.spyOn(Sqlite.prototype, 'pragma');
    const copy = new Copy();
    const connection = pragma.mock.contexts.at(-1);
    pragma.mockRestore();
    const update = (await copy.startLevel(7, 'seed')).pace(1).takeUpdate();
    connection.pragma('max_page_count = 1');
    await expect(copy.ask('session.save', update)).rejects.toMatchObject({
      ...CANNOT_SAVE,
      code: 'store.cannotSave.full',
    });
    expect(copy.count('mazes')).toBe(0);
    for (let seed = 0; seed < 10; seed++) await copy.startLevel(1, `meanwhile ${seed}`);
    connection.pragma('max_page_count = 1000000');
    await copy.ask('session.save', update);
    expect(await copy.sessions()).toHaveLength(1);
  });
});
