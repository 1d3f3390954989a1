import type { Relic } from './relic';

export const compass: Relic = {
  id: 'compass',
  title: 'Compass',
  summary: 'You know just where the key lies.',
  emblem: 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0M16 8l-2 6-6 2 2-6z',
  price: 4,
  amend: ({ known }, { pieces }) => ({ known: [...known, ...pieces.keys] }),
};
