import { Hazard } from '#shared/grid/grid';
import type { Relic } from './relic';

export const sword: Relic = {
  id: 'sword',
  title: 'Sword',
  summary: 'Monsters and patrols cost 3.',
  emblem: 'M21 3l-1 5-10 9-3-3 9-10zM5 12l7 7M8 16l-5 5',
  price: 5,
  amend: (laws) => ({
    hazard: (hazard, before) => Math.min(laws.hazard(hazard, before), hazard === Hazard.Monster ? 3 : Infinity),
  }),
};
