import { TRAP } from '#shared/pieces/trap';
import type { Relic } from './relic';

export const boots: Relic = {
  id: 'boots',
  title: 'Iron boots',
  summary: 'Traps cost 3.',
  emblem: 'M6 3h8v10l7 3v5H6zM6 18h15M11 7h3M11 10h3',
  price: 4,
  amend: (laws) => ({ damage: (kind, before) => (kind === TRAP ? 3 : laws.damage(kind, before)) }),
};
