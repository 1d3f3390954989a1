import type { DescentProgress, ExpeditionResult, ExpeditionTry } from '#shared/modes/expedition/mode';
import { t } from '#shared/text/translate';

/** The first attempt at a day's expedition, once it has ended. */
export function resultOfDay({ results }: DescentProgress, day: string): ExpeditionResult | undefined {
  return results.find(({ seed }) => seed === day);
}

/** How far the one ranked try at a day's expedition came, or else whether it can still be made. */
export function tryInWords(progress: DescentProgress, day: string, floors: number): string {
  const result = resultOfDay(progress, day);
  if (result) return t('modes.outOf', { some: result.cleared, all: floors });
  const state = stateOfTry(progress, day);
  if (!state) return t('expedition.oneTry');
  return t(state === 'underWay' ? 'expedition.tryUnderWay' : 'expedition.noTryLeft');
}

/** Whether watching that expedition would reveal floors that the player's ranked try has not reached yet. */
export function isSpoiler(progress: DescentProgress, seed: string, today: string): boolean {
  const state = stateOfTry(progress, seed);
  return state ? state !== 'over' : seed === today;
}

function stateOfTry({ tries }: DescentProgress, seed: string): ExpeditionTry['state'] | undefined {
  return tries.find((each) => each.seed === seed)?.state;
}
