import { clamp } from '#shared/util/numbers';

/** A kind of maze: a rectangle of squares or a round one, with some keys to fetch first. */
export type Tier = { readonly keys?: number } & (
  | { readonly long: number; readonly short: number }
  | { readonly rings: number }
);

/** From the easiest. Each differs from the one before in one way that a child can see. Stored games name them by index. */
export const TIERS: readonly Tier[] = [
  { long: 4, short: 4 },
  { long: 5, short: 4 },
  { long: 5, short: 4, keys: 1 },
  { rings: 2 },
  { long: 7, short: 5 },
  { long: 7, short: 5, keys: 1 },
  { rings: 3 },
  { rings: 3, keys: 1 },
  { long: 9, short: 6 },
  { long: 9, short: 6, keys: 2 },
  { rings: 4 },
  { rings: 4, keys: 2 },
  { long: 11, short: 7, keys: 2 },
  { long: 13, short: 8, keys: 3 },
];

/** What a win took. */
export interface Effort {
  readonly steps: number;
  /** The fewest steps that win. */
  readonly par: number;
  /** How often the way twinkled. */
  readonly twinkles: number;
}

/** In steps: a look into one short dead end, and back. */
const FREE_DETOUR = 4;

/** One tier up after an easy win, one down after a struggle, and two down if the maze was far too hard. */
export function nextTier(tier: number, { steps, par, twinkles }: Effort): number {
  const detour = (steps - FREE_DETOUR) / par;
  let change = 0;
  if (detour > 5 || twinkles >= 6) change = -2;
  else if (detour > 2.5 || twinkles >= 3) change = -1;
  else if (detour <= 1.4 && twinkles === 0) change = 1;
  return clamp(tier + change, 0, TIERS.length - 1);
}
