import { FLOORS } from '#shared/expedition/plan';
import type { ExpeditionProgress, ExpeditionResult, ExpeditionTry } from '#shared/modes/expedition/mode';
import { t } from '#shared/text/translate';

/** The first attempt at a day's expedition, once it has ended. */
export function resultOfDay({ expeditions }: ExpeditionProgress, day: string): ExpeditionResult | undefined {
  return expeditions.find(({ seed }) => seed === day);
}

/** How far the one ranked try at a day's expedition came, or else whether it can still be made. */
export function tryInWords(progress: ExpeditionProgress, day: string): string {
  const result = resultOfDay(progress, day);
  if (result) return t('modes.outOf', { some: result.cleared, all: FLOORS });
  const state = stateOfTry(progress, day);
  if (!state) return t('expedition.oneTry');
  return t(state === 'underWay' ? 'expedition.tryUnderWay' : 'expedition.noTryLeft');
}

/** Whether watching that expedition would reveal floors that the player's ranked try has not reached yet. */
export function isSpoiler(progress: ExpeditionProgress, seed: string, today: string): boolean {
  const state = stateOfTry(progress, seed);
  return state ? state !== 'over' : seed === today;
}

function stateOfTry({ expeditionTries }: ExpeditionProgress, seed: string): ExpeditionTry['state'] | undefined {
  return expeditionTries.find((each) => each.seed === seed)?.state;
}
