import { z } from 'zod';
import { type CommandId, MENU_IDS } from '#shared/commands/commands';
import { RULE_SETS } from '#shared/game/rules';
import { MAX_TRACED_SIDE } from '#shared/ipc/algorithms';
import { type Contract, MAX_FAULT_LENGTH } from '#shared/ipc/contract';
import { DIFFICULTIES } from '#shared/maze/analysis';
import { MAX_CODE_LENGTH, MIN_SIDE } from '#shared/maze/limits';
import type { Recipe } from '#shared/maze/recipe';
import { FULL_HEALTH } from '#shared/pieces/pieces';
import { PIECE_KINDS } from '#shared/pieces/table';
import { TRACE_DETAILS, TRACED_IDS } from '#shared/recording/trace';
import type { SchemasFor } from '../modes/common/mode';
import { recipe as anyRecipe, bytes, count, job, mazeId as maze, nothing, word } from '../store/schemas';
import { settingChanges, shortcut } from '../store/settings-store';
import { BOOK_SCHEMAS } from './book-handlers';
import { EDITOR_SCHEMAS } from './editor-handlers';
import { EXCHANGE_SCHEMAS } from './exchange-schemas';
import { PICTURE_SCHEMAS } from './picture-handlers';
import { RECORD_SCHEMAS } from './record-schemas';

/** Only the page knows which commands there are. */
const commandId = z.custom<CommandId>((id) => word.safeParse(id).success);
const commandIds = z.array(commandId);
const menuEntry = z.strictObject({
  id: commandId,
  label: word,
  shortcut: shortcut.optional(),
  toggle: z.boolean().optional(),
});
const menuGroup = z.strictObject({ title: word.optional(), entries: z.array(menuEntry) });

/** A stored recipe can come from any file, so its schema is loose. A recipe to generate from needs limits. */
const recipe: z.ZodType<Recipe> = anyRecipe.extend({
  generator: word,
  options: z.record(word, z.union([word, z.number()])).optional(),
  mask: word.optional(),
  hazards: z.strictObject({ monsters: count, traps: count, weakWallPercent: z.number().min(0).max(100) }).optional(),
});

const makeRequest = z.strictObject({
  job,
  recipe,
  record: z.boolean(),
  trace: z.enum(TRACE_DETAILS).optional(),
  aim: z.enum(DIFFICULTIES).optional(),
});

const tracedSide = z.int().min(MIN_SIDE).max(MAX_TRACED_SIDE);

const routeRequest = z.strictObject({
  job,
  maze,
  standing: z.strictObject({
    rules: z.enum(RULE_SETS),
    from: count,
    health: z.int().min(1).max(FULL_HEALTH),
    monsters: z.boolean(),
    spent: z.array(count),
    pieceCells: z.partialRecord(z.enum(PIECE_KINDS.map(({ name }) => name)), z.array(count)).optional(),
    opened: z.array(count).optional(),
    moves: count.optional(),
  }),
});

/** The type makes sure that no channel of the contract goes unchecked. */
export const REQUEST_SCHEMAS: SchemasFor<Contract> = {
  ...RECORD_SCHEMAS,
  ...EXCHANGE_SCHEMAS,
  ...PICTURE_SCHEMAS,
  ...EDITOR_SCHEMAS,
  ...BOOK_SCHEMAS,
  'app.welcome': nothing,
  'app.quit': nothing,
  'app.log': z.strictObject({ text: z.string().max(MAX_FAULT_LENGTH) }),
  'app.toggleFullScreen': nothing,
  'app.leaveFullScreen': nothing,
  'app.menus': z.strictObject({ menus: z.array(z.strictObject({ id: z.enum(MENU_IDS), groups: z.array(menuGroup) })) }),
  'app.commandStates': z.strictObject({ checked: commandIds, disabled: commandIds, isLocked: z.boolean().optional() }),
  'settings.change': settingChanges,
  'settings.get': nothing,
  'job.cancel': z.strictObject({ job }),
  'maze.generate': makeRequest,
  'maze.hold': z.strictObject({ maze }),
  'maze.decode': z.strictObject({ job, file: z.strictObject({ name: z.string().max(1000), bytes }) }),
  'maze.encode': z.strictObject({ maze }),
  'file.takePending': z.strictObject({ job }),
  'file.open': z.strictObject({ job }),
  'file.recent': nothing,
  'file.openRecent': z.strictObject({ job, id: word }),
  'file.save': z.strictObject({ maze, askForPath: z.boolean() }),
  'route.solve': routeRequest.extend({ solver: word }),
  'maze.preview': makeRequest,
  'maze.estimate': makeRequest.omit({ record: true, trace: true }),
  'maze.trace': z.strictObject({
    algorithm: z.enum(TRACED_IDS),
    seed: word,
    width: tracedSide,
    height: tracedSide,
    cells: bytes,
    start: count,
    exit: count,
  }),
  'route.explore': routeRequest.extend({ solver: word, record: z.boolean() }),
  'maze.analyse': z.strictObject({ job, maze }),
  'maze.compare': z.strictObject({
    job,
    generators: z.array(word).min(1).max(100),
    solvers: z.array(word).max(100),
    recipe: z.strictObject({ width: count, height: count, seed: word, loops: count.optional() }),
    runs: z.int().min(1),
  }),
  'maze.heatMap': z.strictObject({ job, maze, from: count }),
  'share.code': z.strictObject({ job, maze }),
  'share.message': z.strictObject({ job, maze }),
  'share.read': z.strictObject({ code: z.string().max(MAX_CODE_LENGTH) }),
  'route.shortestWalk': z.strictObject({ job, maze }),
  'route.hint': routeRequest,
  'route.walk': routeRequest.extend({ to: count }),
};
