import type { MazeData } from '../maze/maze';
import { weekdayOf } from './daily';

/** Where a maze seems to lie. A place changes how it is drawn, and no rule. */
export const PLACES = ['hedge', 'dungeon', 'cave', 'ice', 'temple', 'forge'] as const;
export type CommonPlace = (typeof PLACES)[number];
/** These are only for a small child's mazes. They are in daylight in the dark theme too. */
export const CHILD_PLACES = ['garden', 'beach', 'sweets', 'farm', 'snow', 'reef'] as const;
export type ChildPlace = (typeof CHILD_PLACES)[number];
export type Place = CommonPlace | ChildPlace;

const HASH_PRIME = 1_000_003;
/** The size Tiny has at most this many cells on any grid. */
const MOST_FOR_CHILD = 60;

/** Whether it is a very small generated maze, on one floor and with nothing in it that hurts. */
export function suitsSmallChild({ width, height, recipe }: MazeData): boolean {
  return recipe !== undefined && !recipe.hazards && !recipe.floors && width * height <= MOST_FOR_CHILD;
}

/** The place of a day's maze or puzzle. There are only six places, so Sunday shares Saturday's. */
export function placeOfDay(day: string | undefined): Place | undefined {
  return day ? PLACES[Math.min(weekdayOf(day), PLACES.length - 1)] : undefined;
}

/** The place of any other maze. Its cells have no say, so that the place tells nothing of traps or of what fog hides. */
export function placeOfMaze({ width, height, start, exits, recipe, depiction }: MazeData): Place {
  // The dungeon is nearly grey, so it tints a photograph least.
  if (depiction?.kind === 'shade') return 'dungeon';
  let hash = 0;
  for (const letter of [width, height, start, exits[0], recipe?.seed].join())
    hash = (31 * hash + letter.charCodeAt(0)) % HASH_PRIME;
  return PLACES[hash % PLACES.length];
}
