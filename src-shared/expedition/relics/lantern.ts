import type { Relic } from './relic';

export const lantern: Relic = {
  id: 'lantern',
  title: 'Lantern',
  summary: 'The light lasts a fifth longer.',
  emblem: 'M9 6a3 3 0 0 1 6 0M7 6h10l1 14H6zM5 21h14M12 11q3 4 0 6-3-2 0-6',
  price: 5,
  amend: ({ torch }) => ({ torch: Math.round(torch * 1.2) }),
};
