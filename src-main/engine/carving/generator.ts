import type { Cell, Grid } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { GeneratorInfo, LegendEntry } from '#shared/ipc/catalogue';
import type { OptionValues } from '#shared/maze/recipe';
import { Mark, SET_MARKS } from '#shared/recording/recording';
import type { Random } from '../random/random';
import type { Observers } from '../recording/observers';
import type { WalkSteps } from './random-walk';

/** What a generator works on. */
export interface Site<Shape extends Grid = Grid> extends Observers {
  /** Walled throughout, with the floor in one piece. */
  readonly grid: Shape;
  readonly random: Random;
  /** Checked and complete. */
  readonly options: OptionValues;
}

interface GeneratorFor<Shape extends Grid> extends GeneratorInfo {
  /** 1 if absent. Share codes carry it, so it is raised if a released seed ever gives another maze. */
  readonly version?: number;
  /** Past this many cells it takes more than a few seconds, and the user is warned first. */
  readonly slowAbove?: number;
  /** Set where it walks at random, so that its time depends on the floor's shape too. */
  readonly walkSteps?: WalkSteps;
  /** Connects every floor cell by passages. Returns the exit, if the algorithm chooses one itself. */
  readonly carve: (site: Site<Shape>) => Cell | undefined;
}

/** It works on any grid. */
export interface Generator extends GeneratorFor<Grid> {
  readonly needsSquares?: false;
}

/** It thinks in rows and columns. */
export interface SquareGenerator extends GeneratorFor<SquareGrid> {
  readonly needsSquares: true;
}

export const ROCK: LegendEntry = { id: 'rock', title: 'Not reached yet', mark: Mark.Rock };

/** One of the set colours. The stride keeps consecutive numbers far apart on the colour wheel. */
export function setMark(set: number): Mark {
  return Mark.Set + ((set * 7) % SET_MARKS);
}
