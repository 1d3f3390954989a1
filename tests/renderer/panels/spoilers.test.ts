import { expect, test } from 'vitest';
import { Achievements } from '../../../src-renderer/panels/modes/progress';
import type { ExpeditionResult } from '../../../src-shared/ipc/progress';

test('an expedition is kept from a player whose ranked attempt at it is under way, or is due today', () => {
  const done = new Achievements({
    ...{ puzzles: [], levels: [], dailyMazes: [], latest: [] },
    expeditions: [{ seed: 'ended' }, { seed: '2027-01-30' }] as ExpeditionResult[],
    expeditionsUnderWay: ['begun', 'ended'].map((seed) => ({ seed, depth: 1 })),
  });
  const seeds = ['begun', 'ended', 'other', '2027-01-30', '2027-01-31'];
  expect(seeds.filter((seed) => done.isSpoiledBy(seed, '2027-01-31'))).toEqual(['begun', '2027-01-31']);
  expect(done.isSpoiledBy('2027-01-30', '2027-01-30')).toBe(false);
});
