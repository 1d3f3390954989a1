import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeFloor, planOf } from '#main/engine/expedition/expedition';
import { Camp } from '#shared/expedition/descent';
import { Expedition } from '#shared/expedition/expedition';
import { walk } from '#tests/support/expeditions';
import { Copy, fault } from '#tests/support/store-rig';
import { simulate } from '../../../scripts/expeditions/simulate';
import { PLAY_STYLES } from '../../../scripts/expeditions/simulated-player';

const DAY = '2027-01-31';
const lost = (seed = DAY) => simulate(planOf(seed), PLAY_STYLES.dasher);

function clearing(floors: number, seed = DAY): Expedition {
  const descent = new Expedition(planOf(seed));
  for (let depth = 1; depth <= floors; depth++) {
    descent.apply(Camp.Descend);
    walk(descent, makeFloor(seed, depth).route.moves);
  }
  return descent;
}

async function save(
  copy: Copy,
  { plan: { seed }, depth, score, summary, log }: Expedition,
  change = {},
): Promise<string> {
  const { maze } = await copy.ask('expedition.open', { job: 1, seed });
  const update = {
    session: randomUUID(),
    maze: maze.id,
    rules: 'adventure',
    terms: { mode: 'expedition', seed, depth, cleared: score.cleared },
    summary,
  } as const;
  const whole = { ...update, firstAttempt: false, time: 0, eventsBefore: 0, events: log.since(0), ...change };
  await copy.ask('session.save', whole);
  return whole.session;
}

const handIn = async (copy: Copy, descent: Expedition, change = {}) =>
  copy.ask('expedition.submit', { session: await save(copy, descent, change) });
const tableOf = async (copy: Copy, seed?: string) =>
  (await copy.ask('expedition.list', { seed, offset: 0 })).rows.map(({ player, cleared }) => `${player} ${cleared}`);
const progressOf = (copy: Copy) => copy.ask('progress.get', { rules: 'adventure', monsters: true });

test('an expedition that was left in a camp comes back there', async () => {
  const first = new Copy();
  const descent = clearing(3);
  await save(first, descent);
  const copy = first.restart();
  const { terms, events } = await copy.ask('session.load', { job: 1 });
  const resumed = Expedition.replay(planOf(terms.seed), events);
  expect([resumed.isInCamp, resumed.score, resumed.offers]).toEqual([true, descent.score, descent.offers]);
  expect((await progressOf(copy)).expeditionsUnderWay).toEqual([{ mode: 'expedition', seed: DAY, depth: 3 }]);
});

test('the day’s table has each player’s first attempt, the deepest first, and its log', async () => {
  const copy = new Copy();
  await copy.playAs('Ann');
  const { session, cleared } = await handIn(copy, lost());
  expect(await handIn(copy, clearing(10))).toMatchObject({ cleared: 10, isFirst: false });
  await copy.playAs('Bo');
  await handIn(copy, clearing(10));
  await handIn(copy, clearing(10, '1'));
  expect(await tableOf(copy, DAY)).toEqual(['Bo 10', `Ann ${cleared}`]);
  expect([(await tableOf(copy)).length, (await progressOf(copy)).expeditions.length]).toEqual([3, 2]);
  expect(await copy.ask('expedition.submit', { session })).toMatchObject({ cleared, isFirst: true });
  expect(await copy.restart().ask('expedition.log', { session })).toEqual(lost().log.since(0));
});

test('a loss that was saved is ranked at the next start, whatever was played after it', async () => {
  const first = new Copy();
  await save(first, lost());
  await (await first.startSmall()).walk([1]).save();
  const copy = first.restart();
  await expect.poll(() => tableOf(copy, DAY)).toEqual([` ${lost().score.cleared}`]);
  expect((await progressOf(copy)).expeditionsUnderWay).toEqual([]);
});

test('deleting a first attempt does not bring another, nor a free look for it', async () => {
  const copy = new Copy();
  const descent = clearing(1);
  const session = await save(copy, descent);
  await copy.ask('bin.put', { kind: 'game', id: session });
  expect(await handIn(copy, lost())).toMatchObject({ isFirst: false });
  await copy.ask('bin.takeBack', { kind: 'game', id: session });
  const rest = { session, eventsBefore: descent.log.length, events: clearing(10).log.since(descent.log.length) };
  expect(await handIn(copy, clearing(10), rest)).toMatchObject({ cleared: 10, isFirst: false });
});

test('main believes only the log, played on the floors of its seed', async () => {
  const copy = new Copy();
  const { summary } = clearing(10);
  await expect(handIn(copy, clearing(2), { summary })).rejects.toMatchObject(fault('store.notWon'));
  const other = { terms: { mode: 'expedition', seed: '1', depth: 10 } };
  await expect(handIn(copy, clearing(10), other)).rejects.toMatchObject(fault('run.impossible'));
  expect(await handIn(copy, lost('2'), { summary })).toMatchObject(lost('2').score);
});

const PAST = '2024-05-06';

test('the first floor cleared counts for the streak at once, and a day that has not come does not', async () => {
  const copy = new Copy();
  await save(copy, clearing(1, PAST));
  await handIn(copy, clearing(10, '2999-01-01'));
  expect((await progressOf(copy)).streakDays).toMatchObject([{ day: PAST }]);
});

test('progress and Continue tell what has become of the one ranked try', async () => {
  const copy = new Copy();
  const seen = [];
  const look = async () =>
    seen.push([(await progressOf(copy)).expeditionTries[0]?.state, (await copy.sessions())[0]?.isRankedTry]);
  await look();
  const session = await save(copy, clearing(1));
  await look();
  await copy.ask('bin.put', { kind: 'game', id: session });
  await look();
  await save(copy, clearing(1));
  await look();
  expect(seen.map(String)).toEqual([',', 'underWay,true', 'deleted,', 'over,false']);
});
