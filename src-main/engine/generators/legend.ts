import type { LegendEntry } from '../../../src-shared/ipc/catalogue';
import { Mark, SET_MARKS } from '../../../src-shared/recording/recording';

export const ROCK: LegendEntry = { id: 'rock', title: 'Not reached yet', mark: Mark.Rock };

/** One of the set colours. The stride keeps consecutive numbers far apart on the colour wheel. */
export function setMark(set: number): Mark {
  return Mark.Set + ((set * 7) % SET_MARKS);
}
