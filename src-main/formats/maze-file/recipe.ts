import * as z from 'zod/mini';
import { GRID_KINDS } from '#shared/grid/build';
import { EXIT_PLACES, type Recipe } from '#shared/maze/recipe';
import { isObject, memberOf } from './json';

/** Far more than any real recipe takes. */
const MAX_RECIPE_LENGTH = 1 << 16;

const amount = z.int().check(z.minimum(0));
const option = z.union([z.string(), z.number()]);
const hazards = z.object({ monsters: amount, traps: amount, weakWallPercent: z.number() });

/** Keeps the valid fields and never throws, because a maze can be opened without its recipe. */
export function readRecipe(value: unknown, file: Buffer): Partial<Recipe> | undefined {
  const part = <Part>(name: string, schema: z.ZodMiniType<Part>): Part | undefined =>
    schema.safeParse(memberOf(value, name)).data;
  const [seed, options, plan] = ['seed', 'options', 'hazards'].map((name) => memberOf(value, name));
  const recipe: Partial<Recipe> = {
    generator: part('generator', z.string()),
    seed: typeof seed === 'number' && Number.isFinite(seed) ? seedAsWritten(seed, file) : part('seed', z.string()),
    width: part('width', amount),
    height: part('height', amount),
    grid: part('grid', z.enum(GRID_KINDS)),
    weave: part('weave', amount),
    floors: part('floors', amount),
    options: isObject(options) ? Object.fromEntries(Object.entries(options).filter(isOption)) : undefined,
    loops: part('loops', amount),
    exit: part('exit', z.enum(EXIT_PLACES)),
    mask: part('mask', z.string()),
    hazards: hazards.safeParse(Object.fromEntries(Object.keys(hazards.shape).map((key) => [key, memberOf(plan, key)])))
      .data,
  };
  const present = Object.entries(recipe).filter(([, kept]) => kept !== undefined);
  return present.length > 0 && JSON.stringify(recipe).length <= MAX_RECIPE_LENGTH
    ? Object.fromEntries(present)
    : undefined;
}

function isOption(entry: [string, unknown]): entry is [string, z.infer<typeof option>] {
  return option.safeParse(entry[1]).success;
}

/** Finds a numeric seed's digits in the file's text, because `JSON.parse` rounds long numbers. */
function seedAsWritten(seed: number, file: Buffer): string {
  for (const key of ['"seed"', '"Seed"', '"SEED"']) {
    for (let at = file.indexOf(key); at >= 0; at = file.indexOf(key, at + 1)) {
      const digits = /^"\w+"\s*:\s*([\d.e+-]+)/i.exec(file.toString('latin1', at, at + 1024))?.[1];
      if (digits && Number(digits) === seed) return digits;
    }
  }
  return String(seed);
}
