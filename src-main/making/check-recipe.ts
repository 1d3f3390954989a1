import type { GeneratorInfo, OptionSpec } from '../../src-shared/ipc/catalogue';
import { MAX_CONSOLE_SIDE, MAX_SEED_LENGTH, MIN_SIDE } from '../../src-shared/maze/limits';
import { checkSize } from '../../src-shared/maze/maze';
import type { OptionValue, OptionValues, Recipe } from '../../src-shared/maze/recipe';
import { UserError } from '../../src-shared/text/user-error';
import { GENERATORS } from '../generators/registry';

export interface CheckedRecipe extends Recipe {
  readonly options: OptionValues;
}

/** Refuses what cannot be made, and spells out every option, so that a later default cannot change the maze. */
export function checkRecipe(recipe: Recipe, maxSide = MAX_CONSOLE_SIDE): CheckedRecipe {
  checkSize(recipe.width, recipe.height, maxSide, MIN_SIDE);
  if (recipe.seed.length === 0 || recipe.seed.length > MAX_SEED_LENGTH) {
    throw new UserError('recipe.badSeed', { limit: MAX_SEED_LENGTH });
  }
  return { ...recipe, options: completeOptions(GENERATORS.get(recipe.generator), recipe.options ?? {}) };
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
