import { weekdayOf } from './daily';
import type { MazeId } from './ids';

/** Where a maze seems to lie. A place changes how it is drawn, and no rule. */
export const PLACES = ['hedge', 'dungeon', 'cave', 'ice', 'temple', 'forge'] as const;
export type Place = (typeof PLACES)[number];

/** The place of a day's maze or puzzle. There are only six places, so Sunday shares Saturday's. */
export function placeOfDay(day: string | undefined): Place | undefined {
  return day ? PLACES[Math.min(weekdayOf(day), PLACES.length - 1)] : undefined;
}

/** The place of any other maze. Its id is a hash of its cells, so the same maze always has the same place. */
export function placeOfMaze(id: MazeId): Place {
  return PLACES[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % PLACES.length];
}
