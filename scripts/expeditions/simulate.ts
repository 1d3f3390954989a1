import { Camp, HEALTH_PER_GEM, Journey, purchaseOf } from '#shared/expedition/journey';
import type { Plan } from '#shared/expedition/plan';
import type { Relic } from '#shared/expedition/relics/relic';
import { Mover } from '#shared/game/event-log';
import { FULL_HEALTH } from '#shared/maze/pieces';
import { View } from './view';
import { type Temper, Wanderer } from './wanderer';

/** It buys health first, up to this. */
const SAFE_HEALTH = 55;
/** Deeper down, a relic has too few floors left to pay for itself. */
const LAST_CAMP_FOR_RELICS = 7;

/** A whole expedition. With `only`, it sets out with those relics and buys no other. */
export function simulate(plan: Plan, temper: Temper, only?: readonly Relic[]): Journey {
  const journey = new Journey(plan, [...(only ?? [])]);
  while (journey.status === 'playing') {
    const { run } = journey;
    const wanderer = new Wanderer(new View(run), temper);
    while (run.status === 'playing')
      if (!run.step(wanderer.nextMove(), Mover.Keys, 0)) throw new Error(`A forbidden move in ${plan.seed}.`);
    if (journey.isInCamp) camp(journey, only === undefined && journey.depth <= LAST_CAMP_FOR_RELICS);
  }
  return journey;
}

/** It takes the first relic that it can afford, and so knows nothing of which are good. */
function camp(journey: Journey, buysRelics: boolean): void {
  const healUpTo = (health: number): void => {
    while (journey.health < health && journey.apply(Camp.Heal));
  };
  healUpTo(SAFE_HEALTH);
  if (!buysRelics || journey.offers.some((relic) => journey.apply(purchaseOf(relic))))
    healUpTo(FULL_HEALTH - HEALTH_PER_GEM + 1);
  journey.apply(Camp.Descend);
}
