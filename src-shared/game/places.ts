import { areaAround } from '../grid/area';
import type { Cell, Grid } from '../grid/grid';
import { weekdayOf } from './daily';

/** Where a maze seems to lie. A place changes how it is drawn, and no rule. */
export const PLACES = ['hedge', 'dungeon', 'cave', 'ice', 'temple', 'forge'] as const;
export type Place = (typeof PLACES)[number];

/** In cells. A few hundred walls tell mazes apart well enough, however large they are. */
const HASHED_REACH = 10;
const HASH_PRIME = 1_000_003;

/** The place of a day's maze or puzzle. There are only six places, so Sunday shares Saturday's. */
export function placeOfDay(day: string | undefined): Place | undefined {
  return day ? PLACES[Math.min(weekdayOf(day), PLACES.length - 1)] : undefined;
}

/** The place of any other maze. Only the walls near its start choose it, so it says nothing about a hidden trap. */
export function placeOfMaze({ grid, start }: { readonly grid: Grid; readonly start: Cell }): Place {
  const { geometry } = grid;
  let hash = 0;
  for (const [cell, direction] of geometry.sidesIn(areaAround(geometry.centre(start), HASHED_REACH)))
    hash = (31 * hash + grid.side(cell, direction)) % HASH_PRIME;
  return PLACES[hash % PLACES.length];
}
