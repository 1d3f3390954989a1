import { type Level, levelRecipe, type MonsterDensity, planHazards } from '#shared/game/levels';
import { type GridKind, sideOfRadius } from '#shared/grid/build';
import { cellsOf, type ExitPlace, type OptionValues, type Recipe } from '#shared/maze/recipe';
import { freshSeed } from '#shared/maze/seed';
import { textMask, usualSizeForText } from '#shared/maze/text-mask';
import { UserError } from '#shared/text/user-error';

export const DEFAULT_GENERATOR = 'backtracker';

/** A maze as the console and the library are asked for one: a recipe with its defaults still open. */
export interface Wish {
  readonly width?: number;
  readonly height?: number;
  readonly grid?: GridKind;
  readonly radius?: number;
  readonly weave?: number;
  readonly floors?: number;
  readonly seed?: string;
  readonly generator?: string;
  readonly option?: OptionValues;
  readonly level?: Level;
  readonly loops?: number;
  readonly exit?: ExitPlace;
  readonly mask?: string;
  readonly text?: string;
  readonly hazards?: MonsterDensity;
}

/** Beside a level these have no effect, so a caller refuses them, under its own names for them. */
export const SETTLED_BY_LEVEL: readonly (keyof Wish)[] = [
  'width',
  'height',
  'generator',
  'option',
  'grid',
  'radius',
  'weave',
  'floors',
];

export function recipeOf(wish: Wish): Recipe {
  const { level, loops, exit, text, seed = freshSeed() } = wish;
  const base = level ? levelRecipe(level, seed) : plainRecipe(wish, seed);
  const hazards = wish.hazards ? planHazards(cellsOf(base), wish.hazards) : base.hazards;
  return { ...base, loops, exit, mask: text === undefined ? wish.mask : textMask(text), hazards };
}

function plainRecipe(wish: Wish, seed: string): Recipe {
  const { generator = DEFAULT_GENERATOR, option, radius, grid = radius ? 'polar' : undefined, weave, floors } = wish;
  return {
    generator: generator.toLowerCase(),
    seed,
    ...sizeOf({ ...wish, grid }),
    grid,
    weave,
    floors,
    options: option,
  };
}

function sizeOf({ width, height, grid, radius, text }: Wish): Pick<Recipe, 'width' | 'height'> {
  if (grid === 'polar' || radius) {
    if (grid !== 'polar' || !radius || (width ?? height)) throw new UserError('usage.radius');
    return { width: sideOfRadius(radius), height: sideOfRadius(radius) };
  }
  if (text !== undefined && (width === undefined || height === undefined)) {
    const usual = usualSizeForText(text, grid);
    const scale = width ? width / usual.width : (height ?? usual.height) / usual.height;
    return { width: width ?? Math.round(scale * usual.width), height: height ?? Math.round(scale * usual.height) };
  }
  if (width === undefined && height === undefined) throw new UserError('usage.noSize');
  if (width === undefined) throw new UserError('usage.halfSize', { given: '-H', missing: '-W' });
  if (height === undefined) throw new UserError('usage.halfSize', { given: '-W', missing: '-H' });
  return { width, height };
}
