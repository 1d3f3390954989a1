import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { huntPlanOf } from '#main/engine/hunt/hunt';
import { choiceOf, Hunt, useOf } from '#shared/hunt/hunt';
import { KITS } from '#shared/hunt/kits';
import { SPEAR } from '#shared/hunt/tools';
import { clearingHunt } from '#tests/support/hunts';
import { Copy } from '#tests/support/store-rig';

const DAY = '2026-01-31';

async function save(copy: Copy, { plan: { seed }, depth, score, summary, log }: Hunt): Promise<string> {
  const { maze } = await copy.ask('hunt.open', { job: 1, seed });
  const session = randomUUID();
  const terms = { mode: 'hunt', seed, depth, cleared: score.cleared } as const;
  const game = { session, maze: maze.id, rules: 'adventure', terms, summary, firstAttempt: false, time: 0 } as const;
  await copy.ask('session.save', { ...game, eventsBefore: 0, events: log.since(0) });
  return session;
}

const progressOf = (copy: Copy) => copy.ask('progress.get', { rules: 'adventure', monsters: true });

test('a won hunt is ranked apart from expeditions, and unlocks kits for its player alone', async () => {
  const first = new Copy();
  await first.playAs('Ann');
  const hunt = clearingHunt(DAY, 7);
  const session = await save(first, hunt);
  expect(await first.ask('hunt.submit', { session })).toMatchObject({ ...hunt.score, cleared: 7, isFirst: true });
  const copy = first.restart();
  const { hunts, huntKits, expeditions, expeditionTries } = await progressOf(copy);
  expect([hunts.length, expeditions, expeditionTries]).toEqual([1, [], []]);
  expect(huntKits).toEqual(expect.arrayContaining(['shadow', 'champion']));
  expect(await copy.ask('hunt.log', { session })).toEqual(hunt.log.since(0));
  await copy.playAs('Bo');
  expect((await progressOf(copy)).huntKits).toEqual([]);
});

test.each([
  ['a tool that the player never had', useOf(SPEAR, 0)],
  ['a kit in a daily', choiceOf(KITS[1])],
])('main refuses a log with %s', async (_, code) => {
  const copy = new Copy();
  const hunt = new Hunt(huntPlanOf(DAY));
  hunt.log.append(code, 0);
  const session = await save(copy, clearingHunt(DAY, 7, hunt));
  await expect(copy.ask('hunt.submit', { session })).rejects.toMatchObject({ code: 'run.impossible' });
  expect((await progressOf(copy)).huntKits).toEqual([]);
});

test('main refuses a hunt that starts with a kit which its player has not unlocked', async () => {
  const copy = new Copy();
  const submitAsChampion = async () => {
    const hunt = new Hunt(huntPlanOf('kits'));
    expect(hunt.apply(choiceOf(KITS[4]))).toBe(true);
    return copy.ask('hunt.submit', { session: await save(copy, clearingHunt('kits', 7, hunt)) });
  };
  await copy.playAs('Ann');
  await copy.ask('hunt.submit', { session: await save(copy, clearingHunt(DAY, 7)) });
  expect(await submitAsChampion()).toMatchObject({ cleared: 7 });
  await copy.playAs('Bo');
  await expect(submitAsChampion()).rejects.toMatchObject({ code: 'run.impossible' });
  expect(await progressOf(copy)).toMatchObject({ hunts: [], huntKits: [] });
});
