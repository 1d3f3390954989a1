import { type Level, levelRecipe, type MonsterDensity, planHazards } from '#shared/game/levels';
import { type GridKind, sideOfRadius } from '#shared/grid/build';
import { cellsOf, type ExitPlace, type OptionValues, type Recipe } from '#shared/maze/recipe';
import { freshSeed } from '#shared/maze/seed';
import { textMask, usualSizeForText, wordOfMask } from '#shared/maze/text-mask';
import { UserError } from '#shared/text/user-error';

export const DEFAULT_GENERATOR = 'backtracker';

/** What the console or the library was asked to make, before defaults turn it into a recipe. */
export interface RecipeRequest {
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

/** A level fixes these fields, so callers refuse them together with one. */
export const SETTLED_BY_LEVEL = [
  'width',
  'height',
  'generator',
  'option',
  'grid',
  'radius',
  'weave',
  'floors',
] as const;

export function recipeOf(request: RecipeRequest): Recipe {
  const { level, loops, exit, text, seed = freshSeed() } = request;
  const mask = text === undefined ? request.mask : textMask(text);
  const base = level ? levelRecipe(level, seed) : plainRecipe({ ...request, mask }, seed);
  const hazards = request.hazards ? planHazards(cellsOf(base), request.hazards) : base.hazards;
  return { ...base, loops, exit, mask, hazards };
}

function plainRecipe(request: RecipeRequest, seed: string): Recipe {
  const { generator = DEFAULT_GENERATOR, option, radius, grid = radius ? 'polar' : undefined, weave, floors } = request;
  const size = sizeOf({ ...request, grid });
  return { generator: generator.toLowerCase(), seed, ...size, grid, weave, floors, options: option };
}

function sizeOf({ width, height, grid, radius, mask = '' }: RecipeRequest): Pick<Recipe, 'width' | 'height'> {
  if (grid === 'polar' || radius) {
    if (grid !== 'polar' || !radius || (width ?? height)) throw new UserError('usage.radius');
    return { width: sideOfRadius(radius), height: sideOfRadius(radius) };
  }
  if (wordOfMask(mask) !== undefined && (width === undefined || height === undefined)) {
    const usual = usualSizeForText(mask, grid);
    const scale = width ? width / usual.width : (height ?? usual.height) / usual.height;
    return { width: width ?? Math.round(scale * usual.width), height: height ?? Math.round(scale * usual.height) };
  }
  if (width === undefined && height === undefined) throw new UserError('usage.noSize');
  if (width === undefined) throw new UserError('usage.halfSize', { given: '-H', missing: '-W' });
  if (height === undefined) throw new UserError('usage.halfSize', { given: '-W', missing: '-H' });
  return { width, height };
}
