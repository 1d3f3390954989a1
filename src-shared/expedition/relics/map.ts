import { areaAround } from '#shared/grid/area';
import { GEM } from '#shared/pieces/gem';
import { POTION } from '#shared/pieces/potion';
import type { Relic } from './relic';

export const map: Relic = {
  id: 'map',
  title: 'Treasure map',
  summary: 'You know every gem and potion, and the walls around them.',
  emblem: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM13 10l4 4M17 10l-4 4M6 15q1-4 4-3',
  price: 4,
  amend({ known }, { pieces, grid: { geometry } }) {
    const around = [...pieces.of(GEM), ...pieces.of(POTION)].map((cell) => areaAround(geometry.centre(cell), 3));
    return { known: [...known, ...around.flatMap((area) => [...geometry.cellsIn(area)])] };
  },
};
