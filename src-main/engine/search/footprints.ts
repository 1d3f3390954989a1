import type { Cell, Direction } from '../../../src-shared/grid/grid';
import { Route } from '../../../src-shared/grid/route';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Problem } from './solver';

/** In a footprint: the search has been here. The low two bits hold the direction it arrived in. */
export const SEEN = 4;
/** The four bits above this one are each solver's own. */
export const GOAL = 8;

/** One byte per cell for a search to leave its footprints in, with the goals marked. */
export function blankFootprints({ grid, from, goals }: Problem): Uint8Array {
  const footprints = new Uint8Array(grid.cells.length);
  for (const goal of goals) footprints[goal] = GOAL;
  footprints[from] |= SEEN;
  return footprints;
}

/** Follows the footprints back from `end`. Two passes, so that the route is allocated once at its true size. */
export function retrace({ offsets }: SquareGrid, footprints: Uint8Array, from: Cell, end: Cell): Route {
  let steps = 0;
  for (let cell = end; cell !== from; cell -= offsets[footprints[cell] & 3]) steps++;
  const moves = new Uint8Array(steps);
  for (let cell = end; cell !== from; cell -= offsets[moves[steps]]) moves[--steps] = footprints[cell] & 3;
  return new Route(from, moves);
}

export function arrivalDirection(footprints: Uint8Array, cell: Cell): Direction {
  return footprints[cell] & 3;
}
