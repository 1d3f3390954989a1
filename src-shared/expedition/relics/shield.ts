import { Hazard } from '#shared/grid/grid';
import { GONE } from '#shared/pieces/kind';
import type { Relic } from './relic';

export const shield: Relic = {
  id: 'shield',
  title: 'Shield',
  summary: 'The first monster or patrol on each floor does no harm.',
  emblem: 'M12 2l8 3v7q0 7-8 10-8-3-8-10V5zM12 7v10M8 11h8',
  price: 5,
  amend: (laws, { grid }) => ({
    damage(kind, before) {
      const hasFought =
        before.pieceCells.patrol?.includes(GONE) || before.spent.some((cell) => grid.hazardAt(cell) === Hazard.Monster);
      return kind.needs === 'monsters' && !hasFought ? 0 : laws.damage(kind, before);
    },
  }),
};
