import type { ForPlayer, JobId, OpenMaze, SessionId } from '#shared/game/ids';
import type { Mode } from '#shared/game/mode';
import { CHILD_PLACES } from '#shared/game/places';
import type { Paper } from '#shared/print/export-options';
import type { Language } from '#shared/text/languages';
import { t } from '#shared/text/translate';

export const ANIMAL_IDS = [
  'rabbit',
  'dog',
  'cat',
  'mouse',
  'monkey',
  'bee',
  'squirrel',
  'horse',
  'elephant',
  'turtle',
  'unicorn',
  'dinosaur',
] as const;
export type AnimalId = (typeof ANIMAL_IDS)[number];

/** All that decides one maze of Little ones. */
export interface LittlePlan {
  /** An index into `TIERS`. */
  readonly tier: number;
  readonly seed: string;
  /** Turned upright, for a window that is taller than it is wide. */
  readonly isTall: boolean;
}

/** A maze for a child who cannot read. */
export interface LittleTerms extends LittlePlan {
  readonly mode: 'little';
  /** How many stickers the player had when it began. */
  readonly stickers: number;
}

export interface LittleProgress {
  readonly stickers: number;
}

export interface LittleSheet {
  readonly plan: LittlePlan;
  readonly animal: AnimalId;
  readonly paper: Paper;
  readonly language: Language;
}

export interface LittleChannels {
  /** The player's unfinished maze, or else a new one that suits how their last went. */
  'little.open': {
    request: ForPlayer & { job: JobId; isTall: boolean };
    reply: { maze: OpenMaze; terms: LittleTerms };
  };
  /** Replays a maze that was saved as won, and keeps its sticker. Repeating it changes nothing. */
  'little.submit': { request: { session: SessionId }; reply: null };
  /** One page of PDF. Only a browser gets its bytes. Null if the user backs out of saving it. */
  'little.print': { request: LittleSheet & { job: JobId }; reply: { name: string; bytes?: Uint8Array } | null };
}

export const LITTLE: Mode<LittleTerms> = {
  isTimed: false,
  undo: 'free',
  resumesItself: true,
  noProgress: { stickers: 0 } satisfies LittleProgress,
  nameOf: () => t('little.title'),
  placeOf: ({ stickers }) => CHILD_PLACES[stickers % CHILD_PLACES.length],
};
