import type { Relic } from './relic';

export const spyglass: Relic = {
  id: 'spyglass',
  title: 'Spyglass',
  summary: 'By torchlight you see one cell further over the walls.',
  emblem: 'M2 15l6-3 2 4-6 3zM8 11l10-6 3 7-11 5M13 16l3 6M12 16l-2 6',
  price: 5,
  amend: ({ sightInLight }) => ({ sightInLight: { ...sightInLight, around: sightInLight.around + 1 } }),
};
