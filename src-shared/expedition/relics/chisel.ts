import { Side } from '#shared/grid/grid';
import type { Relic } from './relic';

export const chisel: Relic = {
  id: 'chisel',
  title: 'Chisel',
  summary: 'Weak walls cost 3.',
  emblem: 'M3 21l1-4 8-8 3 3-8 8zM12 9l5-6 4 4-6 5',
  price: 5,
  amend: (laws) => ({ wall: (side, before) => Math.min(laws.wall(side, before), side === Side.Weak ? 3 : Infinity) }),
};
