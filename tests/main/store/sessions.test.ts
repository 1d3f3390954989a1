import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { RunEvent } from '#shared/game/event-log';
import { Run } from '#shared/game/run';
import { Hazard } from '#shared/grid/grid';
import { SquareGrid } from '#shared/grid/square/square-grid';
import { BIN_DAYS, PAGE_SIZE } from '#shared/ipc/records';
import { Maze } from '#shared/maze/maze';
import { AWKWARD_NAMES, Copy, EAST, fault, SOUTH } from '#tests/support/store-rig';

const DEADLY = {
  width: 6,
  height: 1,
  cells: ['666668'],
  exits: [[5, 0]],
  monsters: [1, 2, 3, 4].map((x) => [x, 0]),
  traps: [],
};

test('a game comes back after a restart as it stood, undone steps and all', async () => {
  const copy = new Copy();
  const game = await copy.startLevel(2, 'seed');
  const way = await game.wayOut();
  await game.walk(way.subarray(0, 20)).save();
  await game.signal(RunEvent.Undo).signal(RunEvent.Undo).signal(RunEvent.MonstersOff).save();
  await game.signal(RunEvent.Undo).walk(way.subarray(17, 19)).save();
  game.time += 250.5;
  await game.save();

  const saved = await copy.restart().ask('session.load', { job: 1 });
  const { run, session, maze, time } = game;
  const history = { events: run.log.since(0), redo: new Uint8Array() };
  expect(saved).toEqual({
    session,
    maze,
    time,
    rules: 'adventure',
    terms: { mode: 'maze', level: 2 },
    firstAttempt: true,
    ...history,
  });
  expect(Run.replay(Maze.from(saved.maze.data), 'adventure', saved.events).steps).toBe(19);
});

test('saves keep their order while the first is storing the maze', async () => {
  const copy = new Copy();
  const game = await copy.startLevel(7, 'seed', 'classic');
  const saves = [1, 2, 3, 4].map(() => game.pace(2).save());
  expect(await copy.sessions()).toMatchObject([{ steps: 8, terms: { level: 7 }, health: 100, time: 800 }]);
  await Promise.all(saves);
});

test('a save changes neither the maze nor an earlier piece', async () => {
  const copy = new Copy();
  const game = await (await copy.startLevel(1, 'seed', 'classic')).pace(4).save();
  for (const table of ['mazes', 'maze_contents', 'session_pieces']) {
    for (const change of ['UPDATE', 'DELETE', ...(table === 'session_pieces' ? [] : ['INSERT'])]) {
      copy.sql(`CREATE TRIGGER no_${change}_${table} BEFORE ${change} ON ${table} BEGIN SELECT raise(FAIL, 'no'); END`);
    }
  }
  await game.signal(RunEvent.Undo).pace(2).save();
  expect(copy.count('session_pieces')).toBe(2);
});

test('a save that does not follow on is refused, and changes nothing', async () => {
  const copy = new Copy();
  const game = await (await copy.startLevel(1, 'seed', 'classic')).pace(2).save();
  const update = game.pace(2).takeUpdate();
  for (const wrong of [
    { eventsBefore: 0 },
    { eventsBefore: 3 },
    { rules: 'adventure' } as const,
    { session: randomUUID() },
  ]) {
    await expect(copy.ask('session.save', { ...update, ...wrong })).rejects.toMatchObject(fault('store.outOfStep'));
  }
  expect(await copy.sessions()).toMatchObject([{ steps: 2 }]);
  await new Copy(copy.folder).ask('session.save', update);
  await expect(copy.ask('session.save', update)).rejects.toMatchObject(fault('store.outOfStep'));
  await copy.ask('bin.put', { kind: 'game', id: game.session });
  await expect(game.pace(2).save()).rejects.toMatchObject(fault('store.outOfStep'));
});

test('a game without a step is not kept, and starts from nothing at its first', async () => {
  const copy = new Copy();
  const game = await (await copy.startSmall()).signal(RunEvent.Hint).save();
  expect([copy.count('sessions'), copy.count('mazes')]).toEqual([0, 0]);
  await game.walk([EAST]).save();
  expect((await copy.ask('session.load', { job: 1 })).events.codes).toHaveLength(2);
  await game.signal(RunEvent.Undo).save();
  expect([await copy.sessions(), await copy.ask('session.load', { job: 1 })]).toEqual([[], null]);
  await game.walk([EAST]).save();
  expect(await copy.sessions()).toHaveLength(1);
});

test('a death is not listed, can be undone after a restart too, and is gone once another game is played', async () => {
  const copy = new Copy();
  const game = await (await copy.startSmall(DEADLY)).walk([EAST, EAST, EAST, EAST]).save();
  expect(await copy.sessions()).toEqual([]);
  await game.signal(RunEvent.Undo).save();
  expect(await copy.sessions()).toMatchObject([{ health: 25 }]);
  await game.walk([EAST]).save();
  const next = copy.restart();
  expect(await next.ask('session.load', { job: 1 })).toMatchObject({
    session: game.session,
    events: game.run.log.since(0),
  });
  expect(await next.ask('session.load', { job: 1, maze: game.maze.id })).toBeNull();
  await (await next.startSmall()).walk([EAST]).save();
  const last = next.restart();
  expect(['sessions', 'session_pieces', 'mazes', 'maze_contents'].map((table) => last.count(table))).toEqual([
    1, 1, 1, 1,
  ]);
});

test('a maze is stored once, and goes with the last game on it', async () => {
  let copy = new Copy();
  const games = [await copy.startSmall(), await copy.startSmall()];
  for (const game of games) await game.walk([EAST]).save();
  for (const { session } of games) {
    expect(copy.count('maze_contents')).toBe(1);
    await copy.ask('bin.put', { kind: 'game', id: session });
    copy = copy.restartLater(BIN_DAYS);
  }
  expect(copy.count('maze_contents')).toBe(0);
});

test('the list comes in pages, the latest first', async () => {
  const copy = new Copy();
  const sessions = [];
  for (let n = 0; n <= PAGE_SIZE; n++) sessions.unshift((await (await copy.startSmall()).walk([EAST]).save()).session);
  const pages = await Promise.all([0, PAGE_SIZE].map((offset) => copy.ask('session.list', { offset })));
  expect(pages.map(({ more }) => more)).toEqual([true, false]);
  expect(pages.flatMap(({ rows }) => rows.map(({ session }) => session))).toEqual(sessions);
});

test.each(AWKWARD_NAMES)('a game can be called %s', async (name) => {
  const copy = new Copy();
  const { session } = await (await copy.startSmall({ name })).walk([EAST]).save();
  await copy.ask('session.rename', { session, name });
  expect(await copy.sessions()).toMatchObject([{ name, maze: { name } }]);
});

test('a thumbnail is a sound maze that shows monsters and no traps', async () => {
  const copy = new Copy();
  await (await copy.startSmall()).walk([EAST, SOUTH]).save();
  await (await copy.startLevel(4, 'seed')).pace(1).save();
  const pictures = (await copy.sessions()).map(({ maze }) => maze.thumbnail);
  expect(pictures).toMatchObject([{ width: 24 }, { width: 3, height: 2 }]);
  for (const { width, height, cells } of pictures) {
    const grid = new SquareGrid(width, height, cells);
    Maze.of(grid, { start: grid.topLeft, exits: [grid.topLeft] });
    expect([grid.cellsWith(Hazard.Trap), grid.cellsWith(Hazard.Monster).length > 0]).toEqual([[], true]);
  }
});

test.each([
  ['UPDATE session_pieces SET first_event = 1', 'store.damagedRecord'],
  ["UPDATE sessions SET rules = 'easy'", 'store.damagedRecord'],
  ['UPDATE sessions SET events = 1000000000000', 'store.damagedRecord'],
  ["UPDATE session_pieces SET times = x'00'", 'store.damagedRecord'],
  ['DELETE FROM session_pieces', 'store.damagedRecord'],
  ['UPDATE maze_contents SET packed = substr(packed, 1, 30)', 'maze.damaged'],
])('after %s the game is refused, but can be deleted', async (damage, code) => {
  const copy = new Copy();
  const { session } = await (await copy.startSmall()).walk([EAST]).save();
  copy.sql(damage);
  await expect(copy.ask('session.load', { job: 1, session })).rejects.toMatchObject(fault(code));
  await copy.ask('bin.put', { kind: 'game', id: session });
  expect(copy.restartLater(BIN_DAYS).count('mazes')).toBe(0);
});
