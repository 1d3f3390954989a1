import type { Mode } from '#shared/game/mode';
import type { KitId } from '#shared/hunt/kits';
import { t } from '#shared/text/translate';
import type { DescentChannels, DescentTerms, ExpeditionResult, ExpeditionTry } from '../expedition/mode';

/** Seven floors among sleeping hunters. */
export type HuntTerms = DescentTerms<'hunt'>;
export type HuntChannels = DescentChannels<'hunt'>;

/** The first three are as in `ExpeditionProgress`. */
export interface HuntProgress {
  readonly hunts: readonly ExpeditionResult[];
  readonly huntsUnderWay: readonly HuntTerms[];
  readonly huntTries: readonly ExpeditionTry[];
  /** Those that the player has unlocked. */
  readonly huntKits: readonly KitId[];
}

export const HUNT: Mode<HuntTerms> = {
  isTimed: false,
  undo: 'never',
  noProgress: { hunts: [], huntsUnderWay: [], huntTries: [], huntKits: [] } satisfies HuntProgress,
  nameOf: ({ depth }) => t('hunt.floor', { depth }),
};
