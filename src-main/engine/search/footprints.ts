import type { Cell, Grid } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { Problem } from './solver';

/** In a footprint: the direction that leads back to where the search came from. */
export const WAY_BACK = 7;
export const GOAL = 8;
/** The search has been here. The three bits above this one are each search's own. */
export const SEEN = 16;

type Footprints = Uint8Array | Uint16Array;

/** One byte per cell for a search to leave its footprints in, with the goals marked. */
export function blankFootprints({ grid, from, goals }: Problem): Uint8Array {
  const footprints = new Uint8Array(grid.size);
  for (const goal of goals) footprints[goal] = GOAL;
  footprints[from] |= SEEN;
  return footprints;
}

export function stepBack(grid: Grid, footprints: Footprints, cell: Cell): Cell {
  return grid.neighbour(cell, footprints[cell] & WAY_BACK);
}

/** Follows the footprints back from `end`. Two passes, so that the route is allocated once at its true size. */
export function retrace(grid: Grid, footprints: Footprints, from: Cell, end: Cell): Route {
  let steps = 0;
  for (let cell = end; cell !== from; cell = stepBack(grid, footprints, cell)) steps++;
  const moves = new Uint8Array(steps);
  for (let cell = end; cell !== from; cell = stepBack(grid, footprints, cell)) {
    moves[--steps] = grid.back(cell, footprints[cell] & WAY_BACK);
  }
  return new Route(from, moves);
}
