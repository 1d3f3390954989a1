import { POTION } from '#shared/pieces/potion';
import type { Relic } from './relic';

export const flask: Relic = {
  id: 'flask',
  title: 'Flask',
  summary: 'Potions give 35.',
  emblem: 'M9 3h6M10 3v6a7 7 0 1 0 4 0V3M12 12v6M9 15h6',
  price: 4,
  amend: (laws) => ({ healing: (pickup) => (pickup === POTION ? 35 : laws.healing(pickup)) }),
};
