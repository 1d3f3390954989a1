import { expect, test } from 'vitest';
import { RunEvent } from '#shared/game/event-log';
import { Copy, EAST, SOUTH } from '#tests/support/store-rig';

test('runs in fog are ranked apart', async () => {
  const copy = new Copy();
  const clear = await (await copy.startLevel(1, 'a')).win();
  const foggy = await (await copy.startLevel(1, 'b')).signal(RunEvent.FogFromStart).win();
  expect([clear, foggy]).toMatchObject([
    { table: { fog: false }, row: { rank: 1 } },
    { table: { fog: true, scope: { level: 1 } }, row: { rank: 1 }, previousBest: undefined },
  ]);
  const tables = [{}, { fog: false }, { fog: true }].map((rest) => copy.scores({ level: 1 }, rest));
  expect(await Promise.all(tables)).toEqual([[clear.row], [clear.row], [foggy.row]]);
});

test('fog is taken from the replay, whatever the page says of it', async () => {
  const copy = new Copy();
  const update = (await copy.startSmall()).signal(RunEvent.FogOn).walk([EAST, SOUTH, EAST]).takeUpdate();
  await copy.ask('session.save', { ...update, summary: { ...update.summary, fog: 'unbroken' } });
  expect((await copy.ask('score.submit', { session: update.session })).table.fog).toBe(false);
});

test.each([
  ['leaves its level’s table if it is in fog', RunEvent.FogFromStart, 0],
  ['stays in its level’s table if it is not', RunEvent.Resume, 1],
])('a waiting game whose maze comes up in another %s', async (_name, signal, rows) => {
  const copy = new Copy();
  const game = await (await copy.startLevel(1, 'a')).signal(signal).pace(2).save();
  await copy.ask('session.noteSeen', { maze: game.maze.id });
  const { table } = await game.win();
  expect(await copy.scores({ level: 1 }, { fog: table.fog })).toHaveLength(rows);
});

test('the lists mark a maze for as long as a game on it is in fog', async () => {
  const copy = new Copy();
  const game = await (await copy.startLevel(1, 'a')).signal(RunEvent.FogFromStart).pace(2).save();
  await copy.ask('library.keep', { maze: game.maze.id, name: 'a' });
  const marks = async (): Promise<boolean[]> => [
    (await copy.sessions())[0].maze.fogged,
    (await copy.library())[0].fogged,
  ];
  expect(await marks()).toEqual([true, true]);
  await game.signal(RunEvent.FogOff).save();
  expect(await marks()).toEqual([false, false]);
});
