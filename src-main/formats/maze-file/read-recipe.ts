import {
  EXIT_PLACES,
  type HazardPlan,
  type OptionValue,
  type OptionValues,
  type Recipe,
} from '../../../src-shared/maze/recipe';
import type { JsonValue } from './json-value';

/** Far more than any real recipe takes. */
const MAX_RECIPE_BYTES = 1 << 16;

/** Keeps the parts that make sense and never fails: the maze does not depend on its recipe. */
export function readRecipe(value: JsonValue | undefined): Partial<Recipe> | undefined {
  if (!value || value.bytes.length > MAX_RECIPE_BYTES) return undefined;
  const parts = value.pick(['generator', 'seed', 'width', 'height', 'options', 'loops', 'exit', 'mask', 'hazards']);
  const recipe: Partial<Recipe> = {
    generator: parts.generator?.asString(),
    seed: parts.seed && readSeed(parts.seed),
    width: readAmount(parts.width),
    height: readAmount(parts.height),
    options: parts.options && readOptions(parts.options),
    loops: readAmount(parts.loops),
    exit: EXIT_PLACES.find((place) => place === parts.exit?.asString()),
    mask: parts.mask?.asString(),
    hazards: parts.hazards && readHazards(parts.hazards),
  };
  const present = Object.entries(recipe).filter(([, part]) => part !== undefined);
  return present.length > 0 ? Object.fromEntries(present) : undefined;
}

/** A seed that is written as a number keeps all its digits, however many. */
function readSeed(value: JsonValue): string | undefined {
  return value.asNumber() === undefined ? value.asString() : value.literal;
}

function readAmount(value: JsonValue | undefined): number | undefined {
  const amount = value?.asNumber();
  return amount !== undefined && Number.isSafeInteger(amount) && amount >= 0 ? amount : undefined;
}

function readOptions(value: JsonValue): OptionValues | undefined {
  if (!value.isObject) return undefined;
  const options: [string, OptionValue][] = [];
  for (const [name, member] of value.members()) {
    const option = member.asString() ?? member.asNumber();
    if (option !== undefined) options.push([name, option]);
  }
  return Object.fromEntries(options);
}

function readHazards(value: JsonValue): HazardPlan | undefined {
  const parts = value.pick(['monsters', 'traps', 'weakWallPercent']);
  const monsters = readAmount(parts.monsters);
  const traps = readAmount(parts.traps);
  const weakWallPercent = parts.weakWallPercent?.asNumber();
  if (monsters === undefined || traps === undefined || weakWallPercent === undefined) return undefined;
  return { monsters, traps, weakWallPercent };
}
