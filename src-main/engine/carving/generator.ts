import type { Cell } from '../../../src-shared/grid/grid';
import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { GeneratorInfo, LegendEntry } from '../../../src-shared/ipc/catalogue';
import type { OptionValues } from '../../../src-shared/maze/recipe';
import { Mark, SET_MARKS } from '../../../src-shared/recording/recording';
import type { Random } from '../random/random';
import type { Observers } from '../recording/observers';
import type { Spread } from './random-walk';

export interface Site extends Observers {
  /** Walled throughout, with the floor in one piece. Bits other than the passages and `SOLID` are free as scratch; they are cleared afterwards. */
  readonly grid: SquareGrid;
  readonly random: Random;
  /** Checked and complete. */
  readonly options: OptionValues;
}

/** How many steps a generator takes on such a floor, on average. */
export type WalkSteps = (spread: Spread) => number;

export interface Generator extends GeneratorInfo {
  /** 1 if absent. Share codes carry it, so it is raised if a released seed ever gives another maze. */
  readonly version?: number;
  /** Past this many cells it takes more than a few seconds, and the user is warned first. */
  readonly slowAbove?: number;
  /** Set where it walks at random, so that its time depends on the floor's shape too. */
  readonly walkSteps?: WalkSteps;
  /** Connects every floor cell. Returns the exit, if the algorithm chooses one itself. */
  carve(site: Site): Cell | undefined;
}

export const ROCK: LegendEntry = { id: 'rock', title: 'Not reached yet', mark: Mark.Rock };

/** One of the set colours. The stride keeps consecutive numbers far apart on the colour wheel. */
export function setMark(set: number): Mark {
  return Mark.Set + ((set * 7) % SET_MARKS);
}
