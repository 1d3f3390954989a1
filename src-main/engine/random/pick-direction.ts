import type { Direction, DirectionSet } from '../../../src-shared/grid/grid';
import { CARDINALS } from '../../../src-shared/grid/square/cardinals';
import type { Random } from './random';

/** Twelve divides evenly among one to four members, so one draw picks fairly with no branch. */
export const SLOTS = 12;
/** By set, then by slot. */
export const CHOICES = new Uint8Array(16 * SLOTS).map((_, at) => {
  const members = CARDINALS.filter((direction) => (Math.floor(at / SLOTS) >> direction) & 1);
  return members[(at % SLOTS) % members.length] ?? 0;
});

/** A random member of a set that is not empty. */
export function pickDirection(set: DirectionSet, random: Random): Direction {
  return CHOICES[set * SLOTS + (((random.bits() >>> 8) * SLOTS) >>> 24)];
}
