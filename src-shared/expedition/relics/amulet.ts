import { GEM } from '#shared/pieces/gem';
import type { Relic } from './relic';

export const amulet: Relic = {
  id: 'amulet',
  title: 'Amulet',
  summary: 'Each gem that you find gives 3 health.',
  emblem: 'M4 2q2 8 8 9 6-1 8-9M12 11l5 5-5 6-5-6z',
  price: 4,
  amend: (laws) => ({ healing: (pickup) => (pickup === GEM ? 3 : laws.healing(pickup)) }),
};
