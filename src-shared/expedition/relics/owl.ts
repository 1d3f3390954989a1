import { USUAL_SIGHT } from '#shared/game/fog';
import type { Relic } from './relic';

export const owl: Relic = {
  id: 'owl',
  title: 'Owl',
  summary: 'You see as far in the dark, and it hurts less often.',
  emblem:
    'M4 3l4 3h8l4-3v11a8 8 0 0 1-16 0zM7 11a2 2 0 1 0 4 0 2 2 0 1 0-4 0M13 11a2 2 0 1 0 4 0 2 2 0 1 0-4 0M11 15l1 2 1-2',
  price: 5,
  amend: ({ movesPerToll }) => ({ sightInDark: USUAL_SIGHT, movesPerToll: movesPerToll + 1 }),
};
