import { describe, expect, test, vi } from 'vitest';
import { Mover, RunEvent } from '#shared/game/event-log';
import { RULES_VERSION } from '#shared/game/rules';
import { AWKWARD_NAMES, Copy, EAST, fault, SOUTH, WEST } from '#tests/support/store-rig';
import { INLINE_WORKERS, SimulatedGame } from '../../../scripts/store/simulated-page';

const WAY = [EAST, SOUTH, EAST];

async function winSmall(copy: Copy, stepTime = 100, mover: Mover = Mover.Keys) {
  return Object.assign(await copy.startSmall(), { stepTime })
    .walk(WAY, mover)
    .win();
}

test('a win is ranked by its replay, whatever the page says of it', async () => {
  const copy = new Copy();
  const game = (await copy.startSmall()).walk(WAY, Mover.Mouse);
  const update = game.takeUpdate();
  const summary = { ...update.summary, health: 100, steps: 1, control: 'manual' } as const;
  await copy.ask('session.save', { ...update, summary, time: 1 });
  expect(await copy.ask('score.submit', { session: game.session })).toMatchObject({
    table: { scope: { maze: game.maze.id }, rules: 'adventure', monsters: true, control: 'unaided' },
    row: {
      rank: 1,
      control: 'mouse',
      time: 300,
      steps: 3,
      par: 3,
      health: 65,
      medals: ['direct', 'healthy', 'noWalls', 'nearPar'],
    },
    shortestWalk: 3,
  });
});

test.each([
  [[EAST, SOUTH], 'store.notWon'],
  [[0, 0, 0], 'run.impossible'],
])('the log %j is not ranked', async (codes, code) => {
  const copy = new Copy();
  const update = (await copy.startSmall()).walk(WAY).takeUpdate();
  const events = { codes: Uint8Array.from(codes), times: Uint32Array.from(codes, () => 1) };
  await copy.ask('session.save', { ...update, events });
  await expect(copy.ask('score.submit', { session: update.session })).rejects.toMatchObject(fault(code));
  const next = copy.restart();
  expect([await next.scores({ maze: update.maze }), next.count('sessions')]).toEqual([[], 0]);
});

test('one win gives one row, however often and from wherever it is handed in', async () => {
  const copy = new Copy();
  const other = new Copy(copy.folder);
  const game = await (await copy.startSmall()).walk(WAY).save();
  const submit = (from: Copy) => from.ask('score.submit', { session: game.session });
  const rankings = await Promise.all([copy, other, copy].map(submit));
  await game.save();
  expect([...rankings, await submit(copy)].map(({ row }) => row.score)).toEqual([1, 1, 1, 1]);
  expect([copy.count('scores'), copy.count('sessions')]).toEqual([1, 0]);
});

test('a win that was saved but never handed in is ranked at the next start', async () => {
  const copy = new Copy();
  const game = await copy.startLevel(1, 'seed');
  await game.walk(await game.wayOut()).save();
  expect(await copy.sessions()).toEqual([]);
  expect(await copy.restart().scores({ level: 1 })).toMatchObject([{ steps: game.run.steps }]);
});

test('a score does not wait for par, which is finished at the next start', async () => {
  const copy = new Copy(undefined, (task, input) =>
    task === 'par' ? new Promise(() => {}) : INLINE_WORKERS.run(task, input),
  );
  const { row } = await winSmall(copy);
  expect([row.par, copy.count('scores')]).toEqual([undefined, 1]);
  const next = copy.restart();
  await expect.poll(() => next.scores({ maze: row.maze })).toMatchObject([{ par: 3 }]);
});

test('par follows the rules and the monsters, and is worked out once for each', async () => {
  const run = vi.fn(INLINE_WORKERS.run);
  const copy = new Copy(undefined, run);
  const monsters = [1, 2, 3, 4].map((x) => [x, 0]);
  const maze = await copy.open({ width: 6, cells: ['066662', '666668'], exits: [[5, 0]], monsters, traps: [] });
  const play = (rules) => new SimulatedGame(copy, maze, rules);
  const games = [play('adventure'), play('adventure'), play('adventure').signal(RunEvent.MonstersOff), play('classic')];
  const rankings = [];
  for (const game of games) rankings.push(await game.win());
  expect(rankings.map(({ table, row }) => [table.monsters, row.par])).toEqual([
    [true, 7],
    [true, 7],
    [false, 5],
    [false, 5],
  ]);
  expect(run.mock.calls.filter(([task]) => task === 'par')).toHaveLength(3);
});

test('tables are ranked by time and split by control', async () => {
  const copy = new Copy();
  const first = await winSmall(copy, 200);
  const later = [
    await winSmall(copy, 100, Mover.Mouse),
    await winSmall(copy, 200),
    await winSmall(copy, 1, Mover.Machine),
  ];
  const standings = [first, ...later].map(({ row, previousBest }) => [row.rank, previousBest]);
  expect(standings).toEqual([
    [1, undefined],
    [1, 600],
    [3, 300],
    [undefined, undefined],
  ]);
  const idsIn = async (rest) => (await copy.scores({ maze: first.row.maze }, rest)).map(({ score }) => score);
  const tables = [...['unaided', 'manual', 'mouse', 'assisted'].map((control) => ({ control })), { monsters: false }];
  expect(await Promise.all(tables.map(idsIn))).toEqual([[2, 1, 3], [1, 3], [2], [4], []]);
});

test('the result to beat is the player’s own fewest steps under those rules, unaided if there are any', async () => {
  const copy = new Copy();
  await copy.playAs('Ann');
  const { row } = await winSmall(copy, 100, Mover.Machine);
  const best = (rules = 'adventure') => copy.ask('score.fewestSteps', { maze: row.maze, rules });
  expect([await best(), await best('classic')]).toEqual([{ steps: 3, hadHelp: true }, null]);
  await copy.playAs('Bob');
  expect(await best()).toBeNull();
  await (await copy.startSmall()).walk([EAST, WEST, ...WAY], Mover.Keys).win();
  await winSmall(copy, 100, Mover.Machine);
  expect(await best()).toEqual({ steps: 5, hadHelp: false });
  copy.sql('UPDATE scores SET monsters = 0');
  expect(await best()).toBeNull();
});

test('a run can be watched, and the ghost is the player’s own unaided best', async () => {
  const copy = new Copy();
  await copy.playAs('Ann');
  const game = await copy.startLevel(1, 'seed');
  const { row } = await game.win();
  await Object.assign(await copy.startLevel(1, 'seed'), { stepTime: 1 }).win(Mover.Machine);
  const next = copy.restart();
  const run = { rules: 'adventure', level: 1, player: 'Ann', events: game.run.log.since(0) };
  const ghost = () => next.ask('score.ghost', { maze: row.maze, rules: 'adventure' });
  expect(await next.ask('score.replay', { job: 1, score: row.score })).toEqual({ maze: game.maze, run });
  expect(await ghost()).toEqual(run);
  await next.playAs('Bob');
  expect(await ghost()).toBeNull();
  next.sql('UPDATE score_logs SET rules_version = ?', RULES_VERSION + 1);
  await expect(next.ask('score.replay', { job: 1, score: row.score })).rejects.toMatchObject(fault('store.otherRules'));
});

describe('a level’s table', () => {
  test('takes a first attempt, which is in the maze’s table too', async () => {
    const copy = new Copy();
    const { table, row } = await (await copy.startLevel(2, 'seed')).win();
    expect(table.scope).toEqual({ level: 2 });
    expect([await copy.scores({ level: 2 }), await copy.scores({ maze: row.maze })]).toEqual([[row], [row]]);
  });

  test.each<[string, (copy: Copy) => Promise<SimulatedGame>]>([
    [
      'a maze that the page has seen',
      async (copy) => Object.assign(await copy.startLevel(1, 'a'), { firstAttempt: false }),
    ],
    [
      'a maze whose earlier game was deleted',
      async (copy) => {
        const { session } = await (await copy.startLevel(1, 'a')).pace(1).save();
        await copy.ask('bin.put', { kind: 'game', id: session });
        return copy.startLevel(1, 'a');
      },
    ],
    [
      'another level’s maze',
      async (copy) =>
        new SimulatedGame(copy, (await copy.startLevel(3, 'a')).maze, 'adventure', { mode: 'maze', level: 4 }),
    ],
    [
      'an edited file that carries the level’s recipe',
      async (copy) => {
        const { bytes } = await copy.ask('maze.encode', { maze: (await copy.startLevel(1, 'a')).maze.id });
        const maze = await copy.open({ ...JSON.parse(Buffer.from(bytes).toString()), monsters: [] });
        return new SimulatedGame(copy, maze, 'adventure', { mode: 'maze', level: 1 });
      },
    ],
  ])('does not take %s', async (_name, start) => {
    const copy = new Copy();
    const game = await start(copy);
    expect((await game.win()).table.scope).toEqual({ maze: game.maze.id });
    expect(await copy.scores({ level: game.terms.level })).toEqual([]);
  });
});

describe('assistance', () => {
  const hint = async (copy: Copy) => (await copy.startSmall()).signal(RunEvent.Hint).save();
  const playAs = async (copy: Copy, player: string) => {
    await copy.playAs(player);
    return (await winSmall(copy)).row;
  };
  test('marks that player’s later runs, even from a game that was never kept', async () => {
    const first = new Copy();
    const { maze } = await playAs(first, 'Ann');
    await hint(first);
    const copy = first.restart();
    expect((await playAs(copy, 'ANN')).control).toBe('assisted');
    expect((await playAs(copy, 'Bob')).control).toBe('manual');
    expect((await copy.scores({ maze })).map(({ player }) => player)).toEqual(['Ann', 'Bob']);
  });

  test('passes, with the nameless scores, to the first name that is given', async () => {
    const copy = new Copy();
    const { row } = await winSmall(copy, 50);
    await hint(copy);
    await copy.ask('player.rename', { player: 1, name: 'Ann' });
    expect(await copy.scores({ maze: row.maze })).toMatchObject([{ player: 'Ann', control: 'manual' }]);
    expect([(await playAs(copy, 'Ann')).control, (await playAs(copy, 'Bob')).control]).toEqual(['assisted', 'manual']);
  });
});

test.each(AWKWARD_NAMES)('a player can be called %s', async (player) => {
  const copy = new Copy();
  const { row } = await winSmall(copy);
  await copy.ask('player.rename', { player: 1, name: player });
  expect(await copy.scores({ maze: row.maze })).toMatchObject([{ player }]);
  expect((await copy.ask('app.welcome', {})).players[0].name).toBe(player);
});

test('watching an assisted run marks the watcher, and watching an unaided one does not', async () => {
  const copy = new Copy();
  await copy.playAs('Ann');
  const [unaided, assisted] = [await winSmall(copy), await winSmall(copy, 100, Mover.Machine)];
  await copy.playAs('Bob');
  await copy.ask('score.replay', { job: 1, score: unaided.row.score });
  expect((await winSmall(copy)).row.control).toBe('manual');
  await copy.ask('score.replay', { job: 2, score: assisted.row.score });
  expect((await winSmall(copy)).row.control).toBe('assisted');
});

test('Scores opens on a table that has entries, as near as there is one', async () => {
  const copy = new Copy();
  const usual = { rules: 'adventure', monsters: true, fog: false, control: 'unaided' } as const;
  const nearest = (scope, anywhere = true) => copy.ask('score.nearestTable', { table: { ...usual, scope }, anywhere });
  expect(await nearest({ level: 1 })).toEqual({ ...usual, scope: { level: 1 } });
  const { table, row } = await (await copy.startLevel(2, 'a', 'classic')).win(Mover.Machine);
  expect(await nearest({ level: 1 })).toEqual(table);
  expect(await nearest({ maze: row.maze }, false)).toEqual({ ...table, scope: { maze: row.maze } });
  expect(await nearest({ level: 1 }, false)).toEqual({ ...usual, scope: { level: 1 } });
});

test('Scores prefers a table of the player’s own unaided wins to one with later wins', async () => {
  const copy = new Copy();
  await copy.playAs('Ann');
  const own = await (await copy.startLevel(1, 'a', 'classic')).win();
  await (await copy.startLevel(1, 'b')).win(Mover.Machine);
  await copy.playAs('Bo');
  await (await copy.startLevel(2, 'c')).win();
  await copy.playAs('Ann');
  const table = { ...own.table, scope: { level: 3 } } as const;
  expect(await copy.ask('score.nearestTable', { table, anywhere: true })).toEqual(own.table);
});
