import { Camp } from '#shared/expedition/descent';
import type { ExpeditionPlan } from '#shared/expedition/plan';
import { Mover } from '#shared/game/event-log';
import { WAIT } from '#shared/grid/route';
import { Hunt, useOf } from '#shared/hunt/hunt';
import { FLARE, PICK, TOOLS } from '#shared/hunt/tools';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { HuntPlayer, type HuntStyle, type Line } from './hunt-player';
import { HuntView } from './hunt-view';

/** In camp, the player first buys health up to this level. */
const SAFE_HEALTH = 30;
/** A tool is used if it saves this much health for each gem of its price. */
const SAVING_PER_GEM = 3;
/** It buys no more of a tool while it has this many. */
const ENOUGH = 2;

export function simulateHunt(plan: ExpeditionPlan, style: HuntStyle): Hunt {
  const hunt = new Hunt(plan);
  while (hunt.status === 'playing') {
    const { run } = hunt;
    const view = new HuntView(run);
    const player = new HuntPlayer(view, style);
    while (run.status === 'playing') {
      const line = player.nextLine();
      if (style.usesTools && useTool(hunt, view, player, line)) continue;
      // Something in the fog can stop a boulder.
      if (!run.step(line.first, Mover.Keys, 0)) run.step(WAIT, Mover.Keys, 0);
    }
    if (hunt.isInCamp) camp(hunt, style.usesTools);
  }
  return hunt;
}

/** Tries each aim in the mind if the moves ahead cost health. Returns whether it used a tool. */
function useTool(hunt: Hunt, view: HuntView, player: HuntPlayer, without: Line): boolean {
  const rumoured = view.rumour && view.grid.geometry.cellAt(view.rumour);
  if (rumoured && view.grid.distance(view.cell, rumoured) <= 6 && hunt.apply(useOf(FLARE, 0))) return true;
  if (without.cost < 5) return false;
  const choices = TOOLS.flatMap((tool) =>
    hunt.aimsOf(tool).flatMap((aim) => {
      const line = player.bestLineFrom(view.known(hunt.run.tryOut(tool, aim).after));
      const gain = without.total - line.total - SAVING_PER_GEM * tool.price;
      return gain > 0 && (tool !== PICK || line.first === aim.way) ? { code: useOf(tool, aim.way), gain } : [];
    }),
  );
  const [best] = choices.sort((a, b) => b.gain - a.gain);
  return best !== undefined && hunt.apply(best.code);
}

/** Buys what is offered in turn, so that the results do not depend on knowing which tools are good. */
function camp(hunt: Hunt, buysTools: boolean): void {
  const healUpTo = (health: number): void => {
    while (hunt.health < health && hunt.apply(Camp.Heal));
  };
  healUpTo(SAFE_HEALTH);
  for (let count = 0; buysTools && count < ENOUGH; count++)
    for (const tool of hunt.offers)
      if (hunt.countOf(tool) === count && (count === 0 || tool !== FLARE)) hunt.apply(hunt.purchaseOf(tool));
  healUpTo(FULL_HEALTH - hunt.healthPerGem + 1);
  hunt.apply(Camp.Descend);
}
