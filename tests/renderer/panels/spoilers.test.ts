import { expect, test } from 'vitest';
import { Achievements } from '#renderer/panels/modes/progress';

test('an expedition is kept from a player whose ranked attempt at it is under way, or is due today', () => {
  const done = new Achievements({
    ...{ puzzles: [], levels: [], dailyMazes: [], latest: [] },
    ...{ expeditions: [], expeditionsUnderWay: [], streakDays: [] },
    expeditionTries: [
      { seed: 'begun', state: 'underWay' },
      { seed: 'binned', state: 'deleted' },
      { seed: 'ended', state: 'over' },
      { seed: '2027-01-30', state: 'over' },
    ],
  });
  const seeds = ['begun', 'binned', 'ended', 'other', '2027-01-30', '2027-01-31'];
  expect(seeds.filter((seed) => done.isSpoiledBy(seed, '2027-01-31'))).toEqual(['begun', 'binned', '2027-01-31']);
  expect(done.isSpoiledBy('2027-01-30', '2027-01-30')).toBe(false);
});
