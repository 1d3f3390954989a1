import { weekdayOf } from './daily';

/** Where a maze seems to lie. A place changes how it is drawn, and no rule. */
export const PLACES = ['hedge', 'dungeon', 'cave', 'ice', 'temple', 'forge'] as const;
export type Place = (typeof PLACES)[number];

/** The place of a day's maze or puzzle. There are only six places, so Sunday shares Saturday's. */
export function placeOfDay(day: string | undefined): Place | undefined {
  return day ? PLACES[Math.min(weekdayOf(day), PLACES.length - 1)] : undefined;
}
