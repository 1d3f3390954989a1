import type { Score } from '#shared/expedition/descent';
import { codeOfExpedition, type ExpeditionPlan, FLOORS } from '#shared/expedition/plan';
import type { EventBatch } from '#shared/game/event-log';
import type { JobId, ListPage, Moment, OpenMaze, SessionId } from '#shared/game/ids';
import type { Mode } from '#shared/game/mode';
import { t } from '#shared/text/translate';

/** The modes that are played as floors with camps between them. */
export type DescentId = 'expedition' | 'hunt';

/** Where a request needs a maze id, the first floor's is used. */
export interface DescentTerms<Id extends DescentId = DescentId> {
  readonly mode: Id;
  readonly seed: string;
  /** The floor that the player has reached, from 1. */
  readonly depth: number;
  /** How many floors are cleared. It is sent with a save for the streak, and is not stored. */
  readonly cleared?: number;
}

/** Ten floors in the dark. */
export type ExpeditionTerms = DescentTerms<'expedition'>;

export interface OpenExpedition {
  /** Its first floor. */
  readonly maze: OpenMaze;
  readonly plan: ExpeditionPlan;
}

/** An expedition that has ended, and that main has checked by replaying it. */
export interface ExpeditionResult extends Score {
  readonly session: SessionId;
  readonly seed: string;
  readonly player: string;
  /** Whether it was the player's first on that seed. No other is ranked. */
  readonly isFirst: boolean;
  readonly endedAt: Moment;
  readonly zone: number;
}

/** A deleted try can still be restored. `over` means that it has ended, or can no longer rank. */
export const TRY_STATES = ['underWay', 'deleted', 'over'] as const;

/** A player's one ranked try at a seed. */
export interface ExpeditionTry {
  readonly seed: string;
  readonly state: (typeof TRY_STATES)[number];
}

/** A player's progress in either mode, with the fields of `ExpeditionProgress` under common names. */
export interface DescentProgress {
  readonly results: readonly ExpeditionResult[];
  readonly underWay: readonly DescentTerms[];
  readonly tries: readonly ExpeditionTry[];
}

export interface ExpeditionProgress {
  /** First attempts, the best first. */
  readonly expeditions: readonly ExpeditionResult[];
  /** Those that can be resumed, the latest first. */
  readonly expeditionsUnderWay: readonly ExpeditionTerms[];
  readonly expeditionTries: readonly ExpeditionTry[];
}

interface DescentCalls {
  open: { request: { job: JobId; seed: string }; reply: OpenExpedition };
  /** Replays an expedition that was saved as won or lost, and keeps its score. Repeating it changes nothing. */
  submit: { request: { session: SessionId }; reply: ExpeditionResult };
  /** Everyone's first attempts, the best first: at that seed, or at any. */
  list: { request: { seed?: string; offset: number }; reply: ListPage<ExpeditionResult> };
  log: { request: { session: SessionId }; reply: EventBatch };
}

export type DescentChannels<Id extends DescentId> = {
  [Verb in keyof DescentCalls as `${Id}.${Verb}`]: DescentCalls[Verb];
};
export type ExpeditionChannels = DescentChannels<'expedition'>;

export const EXPEDITION: Mode<ExpeditionTerms> = {
  isTimed: false,
  undo: 'never',
  noProgress: { expeditions: [], expeditionsUnderWay: [], expeditionTries: [] } satisfies ExpeditionProgress,
  nameOf: ({ depth }) => t('expedition.floor', { depth }),
};

export function shareOfExpedition(
  { seed, cleared, gems, health, isFirst }: Score & Pick<ExpeditionResult, 'seed' | 'isFirst'>,
  { floors, codeOf } = { floors: FLOORS, codeOf: codeOfExpedition },
): string {
  const row = '■'.repeat(cleared).padEnd(floors, '□');
  const rank = isFirst ? '' : ` · ${t('expedition.unranked')}`;
  return `${t('host.title')} ${row} ${t('expedition.gemsAndHealth', { gems, health })}${rank} ${codeOf(seed)}`;
}
