import { killerOf } from '#renderer/widgets/describe';
import type { Descent } from '#shared/expedition/descent';
import { COST } from '#shared/game/rules';
import { t, translateOr } from '#shared/text/translate';

/** The one thing to try after an expedition or a hunt has ended. */
export function adviceAfter({ status, run }: Descent): string {
  if (status === 'won') return t('expedition.advice.gems');
  const killer = killerOf(run);
  if (!killer?.adviceText) return t('expedition.advice.dark');
  // Camps and cracks change what is wise against some pieces, so those have advice of their own here.
  return translateOr(`expedition.advice.${killer.name}`, t(killer.adviceText, COST));
}
