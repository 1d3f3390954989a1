import { huntPlanOf, makeHuntFloor } from '#main/engine/hunt/hunt';
import { Camp } from '#shared/expedition/descent';
import { Hunt } from '#shared/hunt/hunt';
import { walk } from './expeditions';

/** A hunt whose first floors were cleared by the ways that their maker found. */
export function clearingHunt(seed: string, floors: number, hunt = new Hunt(huntPlanOf(seed))): Hunt {
  for (let depth = 1; depth <= floors; depth++) {
    hunt.apply(Camp.Descend);
    walk(hunt, makeHuntFloor(seed, depth).route.moves);
  }
  return hunt;
}
