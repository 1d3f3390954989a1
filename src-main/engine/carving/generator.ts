import type { Cell, Grid } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { GeneratorInfo, LegendEntry } from '#shared/ipc/catalogue';
import type { OptionValues } from '#shared/maze/recipe';
import { Mark, SET_MARKS } from '#shared/recording/recording';
import type { Random } from '../random/random';
import type { Observers } from '../recording/observers';
import type { WalkSteps } from './random-walk';

export interface CarvingContext<Shape extends Grid = Grid> extends Observers {
  /** Every wall is closed, and the walkable cells form one region. */
  readonly grid: Shape;
  /** True if the recipe has no mask, which saves searching the grid for solid cells. */
  readonly isRectangle?: boolean;
  readonly random: Random;
  /** The options have been checked, and their defaults filled in. */
  readonly options: OptionValues;
}

interface GeneratorFor<Shape extends Grid> extends GeneratorInfo {
  /** Defaults to 1. Share codes include it. Raise it if a seed's maze changes, even through a new option's default. */
  readonly version?: number;
  /** Above this many cells it takes over three seconds (extrapolated from 3000 x 3000), so the user is warned. */
  readonly slowAbove?: number;
  /** Set by random-walk generators, whose time also depends on the maze's shape. */
  readonly walkSteps?: WalkSteps;
  /** Connects all walkable cells by passages. Returns the exit, if the algorithm chooses one itself. */
  readonly carve: (context: CarvingContext<Shape>) => Cell | undefined;
}

/** A generator that works on any grid. */
export interface Generator extends GeneratorFor<Grid> {
  readonly needsSquares?: false;
}

/** A generator that needs the rows and columns of a square grid. */
export interface SquareGenerator extends GeneratorFor<SquareGrid> {
  readonly needsSquares: true;
}

export const UNVISITED_LEGEND: LegendEntry = { id: 'rock', title: 'Not reached yet', mark: Mark.Rock };

/** The colour of a set. Multiplying by 7 keeps consecutive sets far apart on the colour wheel. */
export function setMark(set: number): Mark {
  return Mark.Set + ((set * 7) % SET_MARKS);
}
