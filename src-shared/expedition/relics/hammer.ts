import type { Relic } from './relic';

export const hammer: Relic = {
  id: 'hammer',
  title: 'Hammer',
  summary: 'The first wall on each floor costs 1, however strong.',
  emblem: 'M4 21l9-10M9 7l5-4 7 7-4 5z',
  price: 5,
  amend: (laws) => ({ wall: (side, before) => (before.wallsPassed === 0 ? 1 : laws.wall(side, before)) }),
};
