import { copyFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { planOf } from '#main/engine/expedition/expedition';
import { huntPlanOf } from '#main/engine/hunt/hunt';
import { FORMAT_VERSION } from '#main/formats/maze-file/format';
import { MIGRATIONS } from '#main/store/migrations';
import { Expedition } from '#shared/expedition/expedition';
import { Run } from '#shared/game/run';
import { Hunt } from '#shared/hunt/hunt';
import { Maze } from '#shared/maze/maze';
import { scratchFolder } from '#tests/support/scratch';
import { Copy } from '#tests/support/store-rig';
import { INLINE_WORKERS } from '../../../scripts/store/simulated-page';

const FIXTURES = resolve(import.meta.dirname, '../../fixtures');
const PLAYER = 'Ёжик "100%"';
/** Hashes of the cells and ends, so an equal id is an equal maze. */
const WON_MAZE = 'b20cc26d74b33e29a6960b3e83d4821f';
const PLAYED_MAZE = '096427ee156310117fc9efcf2fab44e0';
const MAZE_WITH_PIECES = 'ec48434f01557403d3f9bd5ac2490168';

// A new version fails here until it has its fixture.
const versionsUpTo = (latest: number): number[] => Array.from({ length: latest }, (_, at) => at + 1);

test.each(versionsUpTo(MIGRATIONS.length))('a database of version %d opens whole', async (version) => {
  const folder = scratchFolder();
  copyFileSync(join(FIXTURES, `database-v${version}.db`), join(folder, 'mazewright.db'));
  const copy = new Copy(folder);
  const { settings, store, players } = await copy.ask('app.welcome', {});
  expect(store).toEqual({});
  expect(settings).toMatchObject({ trail: false, windowWidth: 1024 });
  expect(players).toMatchObject([{ name: PLAYER }]);

  const games = (await copy.sessions()).filter(({ terms }) => terms.mode !== 'little');
  expect(games).toMatchObject([
    { name: "Ann's game", terms: { mode: 'maze', level: 2 }, steps: 11, health: 75, time: 1200 },
  ]);
  expect(games[0].maze.pieces).toContainEqual(expect.objectContaining({ kind: 'start' }));
  const saved = await copy.ask('session.load', { job: 1, session: games[0].session });
  const resumed = Run.replay(Maze.from(saved.maze.data), saved.rules, saved.events);
  expect([saved.maze.id, resumed.steps, resumed.health]).toEqual([PLAYED_MAZE, 11, 75]);

  expect(await copy.library()).toMatchObject([
    { id: PLAYED_MAZE, name: 'Лабиринт', favourite: false },
    { id: WON_MAZE, name: '<b>迷路</b>', favourite: true, best: { time: 6500, control: 'manual' } },
  ]);

  const [row] = await copy.scores({ level: 1 });
  expect(row).toMatchObject({ maze: WON_MAZE, player: PLAYER, steps: 65, health: 65, par: expect.any(Number) });
  const { maze, run } = await copy.ask('score.replay', { job: 1, score: row.score });
  const replayed = Run.replay(Maze.from(maze.data), run.rules, run.events);
  expect([replayed.status, replayed.log.lastTime]).toEqual(['won', row.time]);

  expect(await copy.scores({ level: 3 }, { fog: true })).toHaveLength(version < 2 ? 0 : 1);

  const { puzzles } = await copy.ask('progress.get', { rules: 'adventure', monsters: true });
  expect(puzzles).toMatchObject(version < 4 ? [] : [{ puzzle: '3', stars: 3, moves: 6 }]);

  const { rows } = await copy.ask('expedition.list', { offset: 0 });
  expect(rows).toHaveLength(version < 5 ? 0 : 1);
  for (const { session, seed, cleared, gems, health } of rows) {
    const descent = Expedition.replay(planOf(seed), await copy.ask('expedition.log', { session }));
    expect([descent.score, descent.relics.length > 1]).toEqual([{ cleared, gems, health }, true]);
  }

  const { hunts, huntKits, stickers } = await copy.ask('progress.get', { rules: 'adventure', monsters: true });
  expect([hunts.length, huntKits.length > 0]).toEqual(version < 8 ? [0, false] : [1, true]);
  for (const { session, seed, cleared, gems, health } of hunts) {
    const hunt = Hunt.replay(huntPlanOf(seed), await copy.ask('hunt.log', { session }));
    expect([hunt.score, hunt.uses.length > 2]).toEqual([{ cleared, gems, health }, true]);
  }

  expect(stickers).toBe(version < 9 ? 0 : 2);

  const draft = await copy.ask('draft.load', {});
  expect(draft && [draft.maze.name, draft.maze.build.kind, draft.way.length]).toEqual(
    version < 6 ? null : ['Honey', 'hex', 4],
  );

  const marked = await (await copy.startSmall()).win();
  expect(marked).toMatchObject({ row: { control: 'assisted' }, previousBest: 300 });
});

test.each(versionsUpTo(MIGRATIONS.length).slice(8))(
  'a database of version %d has its child’s game, its races and its book',
  async (version) => {
    const folder = scratchFolder();
    copyFileSync(join(FIXTURES, `database-v${version}.db`), join(folder, 'mazewright.db'));
    const copy = new Copy(folder);
    const [session] = copy.sql('SELECT id FROM sessions WHERE little IS NOT NULL');
    const saved = await copy.ask('session.load', { job: 1, session });
    expect(saved.terms).toMatchObject({ mode: 'little', stickers: 2 });
    expect(Run.replay(Maze.from(saved.maze.data), saved.rules, saved.events).steps).toBe(2);
    expect((await copy.startLittle()).maze.id).toBe(saved.maze.id);

    const { tallies, lastMatch } = await copy.ask('versus.records', {});
    expect(tallies).toMatchObject([{ name: PLAYER, matches: 1, matchesWon: 1, rounds: 4, roundsWon: 3 }]);
    expect(lastMatch.entrants).toHaveLength(2);

    const [book] = (await copy.ask('book.list', { offset: 0 })).rows;
    const { order } = await copy.ask('book.load', { book: book.id });
    expect(order).toMatchObject({ title: 'Книга', changes: { sequence: ['2', '0', '1'], rerolls: { 0: 2 } } });
    const pageOf = (changes) => copy.ask('export.bookPage', { job: 1, order: { ...order, changes }, page: 0 });
    expect(await pageOf(order.changes)).not.toEqual(await pageOf({ ...order.changes, rerolls: {} }));
  },
);

test.each(versionsUpTo(FORMAT_VERSION))('a maze file of version %d opens whole', async (version) => {
  const name = `maze-v${version}.maze`;
  const file = { name, bytes: readFileSync(join(FIXTURES, name)) };
  const data = { name: 'Лабиринт', recipe: { generator: 'main-path', seed: 'fixture', hazards: { monsters: 23 } } };
  const expected = [
    { id: PLAYED_MAZE, data },
    { id: MAZE_WITH_PIECES, data },
    { id: 'b8a55b4660e63addb44ffbc3e7bdc05d', data: { name: 'Version three', pieces: { health: 60 } } },
  ];
  expect(await new Copy().ask('maze.decode', { job: 1, file })).toMatchObject(expected[version - 1]);
});

test('the names in a family’s database of the first release become players, with all that was theirs', async () => {
  const folder = scratchFolder();
  copyFileSync(join(FIXTURES, 'release-1/family.db'), join(folder, 'mazewright.db'));
  const copy = new Copy(folder);
  expect((await copy.players()).map(({ name }) => name)).toEqual(['Cy', '', 'Борис', 'Ann']);
  expect((await copy.ask('app.welcome', {})).settings).toMatchObject({ theme: 'light', keys: { hint: null } });
  expect(await copy.sessions()).toMatchObject([
    { terms: { mode: 'maze', level: 3 }, rules: 'classic', steps: 4, maze: { fogged: true } },
    { steps: 2, maze: { name: 'Eve', day: '2026-12-24' } },
  ]);
  const wins = [...(await copy.scores({ level: 1 })), ...(await copy.scores({ level: 2 }))];
  expect(wins.map(({ player, control }) => `${player} ${control}`).sort()).toEqual([
    ' manual',
    'Ann manual',
    'Борис mouse',
  ]);
  const { id: maze } = await copy.open();
  const marks = [];
  for (const name of ['Ann', 'Борис']) {
    await copy.playAs(name);
    const ghost = await copy.ask('score.ghost', { maze, rules: 'adventure' });
    marks.push([await copy.ask('player.hadHelp', { maze }), ghost?.player, await copy.sessions()]);
  }
  expect(marks).toEqual([
    [true, undefined, []],
    [false, 'Борис', []],
  ]);
});

test.each([
  ['heart', '2NAKC-AT3M6-90CB-GT6HP-DV8T-61QCV-ER75-NDB2V-65NK'],
  ['level', '8PEWP-BPCQ1-WYA9'],
  ['tiles', null],
])('%s.maze of the first release is written back as it was, and keeps its code', async (name, code) => {
  const copy = new Copy();
  const bytes = readFileSync(join(FIXTURES, `release-1/${name}.maze`));
  const { id: maze } = await copy.ask('maze.decode', { job: 1, file: { name, bytes } });
  expect(Buffer.from((await copy.ask('maze.encode', { maze })).bytes).toString()).toBe(bytes.toString());
  expect(await copy.ask('share.code', { job: 1, maze })).toBe(code);
});

test.each(['database-v1.db', 'database-v2.db', 'release-1/family.db'])(
  'the games in %s replay to the snapshots stored beside them',
  async (name) => {
    const folder = scratchFolder();
    copyFileSync(join(FIXTURES, name), join(folder, 'mazewright.db'));
    const old = new Sqlite(join(folder, 'mazewright.db'));
    const rows = old.prepare<[], { id: string; state: string }>('SELECT id, state FROM sessions').all();
    old.close();
    const copy = new Copy(folder);
    expect(rows).not.toEqual([]);
    for (const { id, state } of rows) {
      const saved = await copy.ask('session.load', { job: 1, session: id });
      const { cell, health, wallsPassed, standing, control, summary } = Run.replay(
        Maze.from(saved.maze.data),
        saved.rules,
        saved.events,
      );
      expect({ fog: 'off', ...JSON.parse(state) }).toMatchObject({
        cell,
        damage: 100 - health,
        wallsPassed,
        spent: standing.spent,
        control,
        fog: summary.fog,
      });
    }
  },
);

function familyWith(change: string, run?: ConstructorParameters<typeof Copy>[1]): Copy {
  const folder = scratchFolder();
  copyFileSync(join(FIXTURES, 'release-1/family.db'), join(folder, 'mazewright.db'));
  new Sqlite(join(folder, 'mazewright.db')).exec(change).close();
  return new Copy(folder, run);
}

async function medalsOfFamily(copy: Copy): Promise<Record<number, string>> {
  const rows = [...(await copy.scores({ level: 1 })), ...(await copy.scores({ maze: (await copy.open()).id }))];
  return Object.fromEntries(rows.map(({ steps, medals }) => [steps, medals.join()]));
}

const ON_FOOT = 'direct,healthy,noWalls';

test('wins of the first release keep their medals, and gain the one for par where they came near it', async () => {
  // The pars are 33, 33 and 3.
  expect(await medalsOfFamily(familyWith(''))).toEqual({ 103: ON_FOOT, 81: ON_FOOT, 3: `${ON_FOOT},nearPar` });
});

test('a par that a release left unfinished holds nothing up, and brings its medal when it is found', async () => {
  const copy = familyWith('UPDATE pars SET known = 0, steps = NULL', (task, input) =>
    task === 'par' ? new Promise(() => {}) : INLINE_WORKERS.run(task, input),
  );
  expect([await copy.status(), (await medalsOfFamily(copy))[3]]).toEqual([{}, ON_FOOT]);
  const next = copy.restart();
  await expect.poll(async () => (await medalsOfFamily(next))[3]).toBe(`${ON_FOOT},nearPar`);
});
