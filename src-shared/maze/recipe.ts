import type { GridKind } from '../grid/build';
import { tilingOf } from '../grid/tilings/tilings';
export type OptionValue = string | number;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** Stored with the recipe, so that retuning the levels never changes what an old recipe makes. */
export interface HazardPlan {
  readonly monsters: number;
  readonly traps: number;
  readonly weakWallPercent: number;
}

export const EXIT_PLACES = ['corner', 'edge', 'farthest'] as const;
export type ExitPlace = (typeof EXIT_PLACES)[number];

/** In a recipe's `mask`: the shape came from a picture, so the recipe alone cannot make the maze again. */
export const PICTURE_MASK = 'picture';

/** Everything that decides a maze: one recipe gives the same maze on every machine. */
export interface Recipe {
  readonly generator: string;
  readonly seed: string;
  readonly width: number;
  readonly height: number;
  /** Squares by default. A round maze's width and height are both `sideOfRadius`. */
  readonly grid?: GridKind;
  /** The chance of a crossing in each cell that has room for one, in percent. None by default. */
  readonly weave?: number;
  /** One by default. */
  readonly floors?: number;
  /** The generator's own options. One that is left out takes its default. */
  readonly options?: OptionValues;
  /** The share of dead ends that are opened into loops, in percent. None by default. */
  readonly loops?: number;
  /** By default the corner opposite the start. */
  readonly exit?: ExitPlace;
  /** The id of a built-in outline, `PICTURE_MASK`, or a `textMask`. A plain rectangle by default. */
  readonly mask?: string;
  /** Absent for a plain maze: strong walls and no hazards. */
  readonly hazards?: HazardPlan;
}

/** Whether it asks for one floor of squares without crossings. */
export function asksForPlainSquares({ grid = 'square', weave, floors = 1 }: Partial<Recipe>): boolean {
  return grid === 'square' && !weave && floors === 1;
}

/** The number of cells on all floors, before a mask removes any. Throws for a size that the grid cannot have. */
export function cellsOf({
  width,
  height,
  grid,
  floors = 1,
}: Pick<Recipe, 'width' | 'height' | 'grid' | 'floors'>): number {
  return floors * (grid === 'polar' ? tilingOf(grid, width, height, floors).count : width * height);
}
