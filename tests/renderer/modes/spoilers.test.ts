import { expect, test } from 'vitest';
import { isSpoiler } from '#renderer/modes/expedition/progress';

test('an expedition is kept from a player whose ranked attempt at it is under way, or is due today', () => {
  const done = {
    tries: [
      { seed: 'begun', state: 'underWay' },
      { seed: 'binned', state: 'deleted' },
      { seed: 'ended', state: 'over' },
      { seed: '2027-01-30', state: 'over' },
    ],
  };
  const seeds = ['begun', 'binned', 'ended', 'other', '2027-01-30', '2027-01-31'];
  expect(seeds.filter((seed) => isSpoiler(done, seed, '2027-01-31'))).toEqual(['begun', 'binned', '2027-01-31']);
  expect(isSpoiler(done, '2027-01-30', '2027-01-30')).toBe(false);
});
