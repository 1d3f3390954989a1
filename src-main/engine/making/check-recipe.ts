import { GRID_KINDS } from '#shared/grid/build';
import { tilingOf } from '#shared/grid/tilings/tilings';
import type { GeneratorInfo, OptionSpec } from '#shared/ipc/catalogue';
import { MAX_CONSOLE_SIDE, MAX_SEED_LENGTH, MIN_SIDE } from '#shared/maze/limits';
import { checkSize } from '#shared/maze/maze';
import {
  EXIT_PLACES,
  type HazardPlan,
  type OptionValue,
  type OptionValues,
  PICTURE_MASK,
  type Recipe,
} from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import { GENERATORS } from '../generators/registry';
import { outlineOf } from './outlines';

export interface CheckedRecipe extends Recipe {
  readonly options: OptionValues;
}

/**
 * Throws if the recipe is invalid, and fills in every option, so that a later change of defaults cannot change the
 * maze. Default loops, exit and grid are left out, so that equal recipes have equal fields.
 */
export function checkRecipe(recipe: Recipe, maxSide = MAX_CONSOLE_SIDE): CheckedRecipe {
  checkSize(recipe.width, recipe.height, maxSide, MIN_SIDE);
  checkSeed(recipe.seed);
  const { seed, width, height, loops = 0, exit = 'corner', mask, hazards } = recipe;
  const generator = GENERATORS.get(recipe.generator);
  if (generator.maxCells !== undefined && width * height > generator.maxCells) {
    throw new UserError('recipe.tooManyCells', { generator: generator.id, width, height, limit: generator.maxCells });
  }
  if (!Number.isInteger(loops) || loops < 0 || loops > 100) throw new UserError('recipe.badLoops', { value: loops });
  if (!EXIT_PLACES.includes(exit))
    throw new UserError('recipe.badExit', { value: exit, known: EXIT_PLACES.join(', ') });
  return {
    generator: generator.id,
    seed,
    width,
    height,
    ...checkGrid(recipe, generator),
    options: completeOptions(generator, recipe.options ?? {}),
    ...(loops > 0 && { loops }),
    ...(exit !== 'corner' && { exit }),
    ...(mask !== undefined && { mask: checkMask(mask, generator) }),
    ...(hazards && { hazards: checkHazards(hazards) }),
  };
}

function checkGrid(
  { width, height, grid = 'square', weave = 0, floors = 1 }: Recipe,
  generator: GeneratorInfo,
): Pick<Recipe, 'grid' | 'weave' | 'floors'> {
  if (!GRID_KINDS.includes(grid)) throw new UserError('grid.unknown', { id: grid, known: GRID_KINDS.join(', ') });
  if (!Number.isInteger(weave) || weave < 0 || weave > 100) throw new UserError('grid.badWeave', { value: weave });
  if (grid !== 'square' && weave > 0) throw new UserError('grid.weaveNeedsSquares');
  if (grid !== 'square' && generator.needsSquares) {
    const able = GENERATORS.entries.filter((entry) => !entry.needsSquares).map((entry) => entry.id);
    throw new UserError('grid.needsSquares', { generator: generator.id, known: able.join(', ') });
  }
  if (grid !== 'square' || weave > 0 || floors !== 1) tilingOf(grid, width, height, floors);
  return { ...(grid !== 'square' && { grid }), ...(weave > 0 && { weave }), ...(floors > 1 && { floors }) };
}

function checkMask(mask: string, generator: GeneratorInfo): string {
  if (generator.needsRectangle) {
    const able = GENERATORS.entries.filter((entry) => !entry.needsRectangle).map((entry) => entry.id);
    throw new UserError('recipe.needsRectangle', { generator: generator.id, known: able.join(', ') });
  }
  return mask === PICTURE_MASK ? mask : outlineOf(mask).id;
}

function checkHazards({ monsters, traps, weakWallPercent }: HazardPlan): HazardPlan {
  const areCounts = [monsters, traps].every((count) => Number.isSafeInteger(count) && count >= 0);
  if (areCounts && weakWallPercent >= 0 && weakWallPercent <= 100) return { monsters, traps, weakWallPercent };
  throw new UserError('recipe.badHazards');
}

function completeOptions(generator: GeneratorInfo, given: OptionValues): OptionValues {
  const known = generator.options.map((option) => option.id);
  const id = Object.keys(given).find((candidate) => !known.includes(candidate));
  if (id !== undefined) {
    const values = { generator: generator.id, id, known: known.join(', ') };
    throw new UserError(known.length > 0 ? 'recipe.unknownOption' : 'recipe.noOptions', values);
  }
  return Object.fromEntries(generator.options.map((spec) => [spec.id, checkOption(spec, given[spec.id])]));
}

function checkOption(spec: OptionSpec, value: OptionValue = spec.initial): OptionValue {
  if (spec.kind === 'choice') {
    const known = spec.choices.map((choice) => choice.id);
    if (known.includes(String(value))) return String(value);
    throw new UserError('recipe.badChoice', { id: spec.id, value, known: known.join(', ') });
  }
  const number = /^\d+$/.test(String(value)) ? Number(value) : Number.NaN;
  if (number >= spec.min && number <= spec.max) return number;
  throw new UserError('recipe.badNumber', { id: spec.id, value, min: spec.min, max: spec.max });
}

export function checkSeed(seed: string): void {
  if (seed.length === 0 || seed.length > MAX_SEED_LENGTH)
    throw new UserError('recipe.badSeed', { limit: MAX_SEED_LENGTH });
}
