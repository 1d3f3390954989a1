import { z } from 'zod';
import { LEVELS } from '#shared/game/levels';
import { RULE_SETS } from '#shared/game/rules';
import { CONTROLS } from '#shared/game/run';
import { GRID_KINDS } from '#shared/grid/build';
import { MAX_SEED_LENGTH } from '#shared/maze/limits';
import { EXIT_PLACES, type Recipe } from '#shared/maze/recipe';
import { tidyName } from './names';

/* The shapes that requests and rows have in common. */
export const count = z.int().nonnegative();
export const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'expected bytes');
export const mazeId = z.string().regex(/^[0-9a-f]{32}$/);
export const sessionId = z.guid();
export const rules = z.enum(RULE_SETS);
export const control = z.enum(CONTROLS);
export const level = z.literal(LEVELS.map(({ number }) => number));
export const seed = z.string().min(1).max(MAX_SEED_LENGTH);
export const time = z.number().nonnegative();
export const job = count;
export const player = count.optional();
export const word = z.string().max(100);
export const nothing = z.strictObject({});
export const uint32s = z.custom<Uint32Array>((value) => value instanceof Uint32Array, 'expected a Uint32Array');
export const name = z.string().transform(tidyName);

/** Checks only the shape, and `checkRecipe` checks the values. A field that is missing here would not be stored. */
export const recipe = z.strictObject({
  generator: z.string(),
  seed: z.string(),
  width: z.number(),
  height: z.number(),
  grid: z.enum(GRID_KINDS).optional(),
  weave: z.number().optional(),
  floors: z.number().optional(),
  options: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  loops: z.number().optional(),
  exit: z.enum(EXIT_PLACES).optional(),
  mask: z.string().optional(),
  hazards: z.object({ monsters: z.number(), traps: z.number(), weakWallPercent: z.number() }).optional(),
} satisfies Record<keyof Recipe, z.ZodType>);
