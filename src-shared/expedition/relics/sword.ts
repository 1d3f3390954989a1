import type { Relic } from './relic';

export const sword: Relic = {
  id: 'sword',
  title: 'Sword',
  summary: 'Monsters and patrols cost 3.',
  emblem: 'M21 3l-1 5-10 9-3-3 9-10zM5 12l7 7M8 16l-5 5',
  price: 5,
  amend: (laws) => ({
    damage: (kind, before) => Math.min(laws.damage(kind, before), kind.needs === 'monsters' ? 3 : Infinity),
  }),
};
