import { Camp, HEALTH_PER_GEM } from '#shared/expedition/descent';
import { Expedition } from '#shared/expedition/expedition';
import type { ExpeditionPlan } from '#shared/expedition/plan';
import type { Relic } from '#shared/expedition/relics/relic';
import { Mover } from '#shared/game/event-log';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { FloorView } from './floor-view';
import { type PlayStyle, SimulatedPlayer } from './simulated-player';

/** In camp, the player first buys health up to this level. */
const SAFE_HEALTH = 55;
/** After this camp, too few floors remain for a relic to be worth its price. */
const LAST_CAMP_FOR_RELICS = 7;

/** Plays a whole expedition. With `only`, the player starts with those relics and buys no others. */
export function simulate(plan: ExpeditionPlan, style: PlayStyle, only?: readonly Relic[]): Expedition {
  const descent = new Expedition(plan, [...(only ?? [])]);
  while (descent.status === 'playing') {
    const { run } = descent;
    const player = new SimulatedPlayer(new FloorView(run), style);
    while (run.status === 'playing')
      if (!run.step(player.nextMove(), Mover.Keys, 0)) throw new Error(`A forbidden move in ${plan.seed}.`);
    if (descent.isInCamp) camp(descent, only === undefined && descent.depth <= LAST_CAMP_FOR_RELICS);
  }
  return descent;
}

/** Buys the first affordable relic, so that the results do not depend on knowing which relics are good. */
function camp(descent: Expedition, buysRelics: boolean): void {
  const healUpTo = (health: number): void => {
    while (descent.health < health && descent.apply(Camp.Heal));
  };
  healUpTo(SAFE_HEALTH);
  if (!buysRelics || descent.offers.some((relic) => descent.apply(descent.purchaseOf(relic))))
    healUpTo(FULL_HEALTH - HEALTH_PER_GEM + 1);
  descent.apply(Camp.Descend);
}
