import { type Build, radiusOfSide } from '../grid/build';
import { t } from '../text/translate';
import type { Recipe } from './recipe';

/** The grids other than plain squares. These names are stored in the library, for its search. */
export const MAZE_KINDS = ['hex', 'triangle', 'polar', 'weave'] as const;
export type MazeKind = (typeof MAZE_KINDS)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly kind?: MazeKind;
  readonly floors?: number;
}

export function sizeOfMaze({
  width,
  height,
  build,
}: Pick<Size, 'width' | 'height'> & { readonly build?: Build }): Size {
  return sizeOfRecipe({ width, height, grid: build?.kind, weave: build?.bridges && 1, floors: build?.floors });
}

export function sizeOfRecipe(recipe: Pick<Recipe, 'width' | 'height' | 'grid' | 'weave' | 'floors'>): Size {
  const { width, height, grid = 'square', weave, floors } = recipe;
  return { width, height, kind: grid !== 'square' ? grid : weave ? 'weave' : undefined, floors };
}

/** Empty for one floor of plain squares. */
export function kindInWords({ kind, floors = 1 }: Size): string[] {
  return [...(kind ? [t(`kind.${kind}`)] : []), ...(floors > 1 ? [t('floors', { count: floors })] : [])];
}

/** As in "18 × 17 · hexagonal · 2 floors". A round maze's size is given in rings, as it is when making one. */
export function sizeInWords(size: Size): string {
  const { width, height, kind } = size;
  const extent = kind === 'polar' ? t('rings', { count: radiusOfSide(width) }) : t('size', { width, height });
  return [extent, ...kindInWords(size)].join(' · ');
}
