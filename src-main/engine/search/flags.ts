import type { Cell, Grid } from '#shared/grid/grid';
import { Route } from '#shared/grid/route';
import type { Problem } from './solver';

/** A cell's search flags hold the direction back to the cell that the search came from. */
export const WAY_BACK = 7;
export const GOAL = 8;
/** The search has reached this cell. A solver may use the three higher bits for itself. */
export const SEEN = 16;

type SearchFlags = Uint8Array | Uint16Array;

/** One byte of flags per cell for a new search, with the goals and the start already flagged. */
export function newSearchFlags({ grid, from, goals }: Problem): Uint8Array {
  const flags = new Uint8Array(grid.size);
  for (const goal of goals) flags[goal] = GOAL;
  flags[from] |= SEEN;
  return flags;
}

export function stepBack(grid: Grid, flags: SearchFlags, cell: Cell): Cell {
  return grid.neighbour(cell, flags[cell] & WAY_BACK);
}

/** Follows the flags back from `end`. The first pass counts the steps, so that the route is allocated only once. */
export function retrace(grid: Grid, flags: SearchFlags, from: Cell, end: Cell): Route {
  let steps = 0;
  for (let cell = end; cell !== from; cell = stepBack(grid, flags, cell)) steps++;
  const moves = new Uint8Array(steps);
  for (let cell = end; cell !== from; cell = stepBack(grid, flags, cell)) {
    moves[--steps] = grid.back(cell, flags[cell] & WAY_BACK);
  }
  return new Route(from, moves);
}
