import { z } from 'zod';
import { COMMANDS } from '../../src-shared/commands/commands';
import { FULL_HEALTH, RULE_SETS } from '../../src-shared/game/rules';
import type { Channel, Request } from '../../src-shared/ipc/contract';
import type { Settings } from '../../src-shared/ipc/settings';
import type { Recipe } from '../../src-shared/maze/recipe';

const nothing = z.strictObject({});
const count = z.int().nonnegative();
const word = z.string().max(100);
const job = count;
const maze = z.string().regex(/^[0-9a-f]{32}$/);
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array, 'expected bytes');
const commandIds = z.array(z.enum(COMMANDS.map((command) => command.id))).max(COMMANDS.length);

/** Only the shape. `checkRecipe` judges the values, with messages meant for people. */
const recipe: z.ZodType<Recipe> = z.strictObject({
  generator: word,
  seed: z.string(),
  width: z.number(),
  height: z.number(),
  options: z.record(word, z.union([word, z.number()])).optional(),
  hazards: z.strictObject({ monsters: count, traps: count, weakWallPercent: z.number().min(0).max(100) }).optional(),
});

const routeRequest = z.strictObject({
  job,
  maze,
  standing: z.strictObject({
    rules: z.enum(RULE_SETS),
    from: count,
    health: z.int().min(1).max(FULL_HEALTH),
    monsters: z.boolean(),
    spent: z.array(count).max(FULL_HEALTH),
  }),
});

export const settingsSchema: z.ZodType<Partial<Settings>> = z.strictObject({
  rules: z.enum(RULE_SETS).exactOptional(),
  monsters: z.boolean().exactOptional(),
  animate: z.boolean().exactOptional(),
  minimap: z.boolean().exactOptional(),
  trail: z.boolean().exactOptional(),
});

/** The type makes sure that no channel of the contract goes unchecked. */
export const REQUEST_SCHEMAS: { readonly [C in Channel]: z.ZodType<Request<C>> } = {
  'app.welcome': nothing,
  'app.quit': nothing,
  'app.toggleFullScreen': nothing,
  'app.commandStates': z.strictObject({ checked: commandIds, disabled: commandIds }),
  'settings.change': settingsSchema,
  'job.cancel': z.strictObject({ job }),
  'maze.generate': z.strictObject({ job, recipe, record: z.boolean() }),
  'maze.decode': z.strictObject({ job, file: z.strictObject({ name: z.string().max(1000), bytes }) }),
  'maze.encode': z.strictObject({ maze }),
  'file.takePending': z.strictObject({ job }),
  'file.open': z.strictObject({ job }),
  'file.save': z.strictObject({ maze, askForPath: z.boolean() }),
  'route.solve': routeRequest.extend({ solver: word }),
  'route.hint': routeRequest,
  'route.walk': routeRequest.extend({ to: count }),
};
