import { OUTLINES } from '#main/engine/making/outlines';
import { type RecipeRequest, recipeOf, SETTLED_BY_LEVEL } from '#main/engine/making/recipe-request';
import { parseShareCode } from '#main/formats/share-code/share-code';
import type { DepictionRequest } from '#main/pictures/figure/depict';
import { expeditionInText } from '#shared/expedition/plan';
import { dailyRecipe, today } from '#shared/game/daily';
import { type PuzzleId, puzzleInArgument, puzzleInText } from '#shared/game/puzzles';
import { huntInText } from '#shared/hunt/plan';
import type { Difficulty } from '#shared/maze/analysis';
import { DEPICTION_KINDS } from '#shared/maze/depiction';
import { PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { freshSeed } from '#shared/maze/seed';
import { textMask, wrappedTextMask } from '#shared/maze/text-mask';
import { UserError } from '#shared/text/user-error';

export const MAX_PICTURE_BYTES = 64 * 2 ** 20;

export interface RecipeFlags extends RecipeRequest {
  readonly difficulty?: Difficulty;
  readonly code?: string;
  readonly daily?: string | true;
  readonly puzzle?: string;
  readonly expedition?: number;
  readonly hunt?: number;
  readonly card?: boolean;
  readonly threshold?: number;
  readonly shape?: string;
  readonly shade?: string;
  readonly reveal?: string;
}

/** What the flags of `generate` ask for. */
export interface RequestedMaze {
  readonly recipe: Recipe;
  readonly picture?: Uint8Array;
  readonly hasFreshSeed: boolean;
}

export interface RequestedFloor {
  readonly isOfHunt: boolean;
  readonly depth: number;
  readonly seed: string;
  readonly hasFreshSeed: boolean;
}

type FlagName = keyof RecipeFlags;

const SHORT_FLAGS: Partial<Record<FlagName, string>> = { width: '-W', height: '-H', seed: '-S', generator: '-A' };
const WHOLE_MAZE_FLAGS: readonly FlagName[] = ['expedition', 'hunt', 'puzzle', 'code', 'daily'];
const OTHER_RECIPE_FLAGS: readonly FlagName[] = [
  'seed',
  'level',
  'loops',
  'exit',
  'mask',
  'text',
  'hazards',
  'difficulty',
  ...DEPICTION_KINDS,
];

export async function requestedMaze(flags: RecipeFlags): Promise<RequestedMaze> {
  const whole = wholeRecipe(flags);
  if (whole) return { recipe: whole, hasFreshSeed: false };
  const flag = flags.level && firstGiven(flags, SETTLED_BY_LEVEL);
  if (flag) throw new UserError('usage.levelConflict', { flag });
  const { mask, picture } = await readMask(flags);
  return { recipe: recipeOf({ ...flags, text: undefined, mask }), picture, hasFreshSeed: flags.seed === undefined };
}

/** What `--shape`, `--shade` or `--reveal` asks for, with the path of its picture. */
export function requestedDepiction({
  width,
  height,
  seed,
  threshold,
  ...flags
}: RecipeFlags): (DepictionRequest & { path: string }) | undefined {
  const kind = DEPICTION_KINDS.find((name) => flags[name] !== undefined);
  if (threshold !== undefined && (!kind || kind === 'shade')) throw new UserError('depiction.noThreshold');
  if (!kind) return undefined;
  const flag = firstGiven({ ...flags, [kind]: undefined }, [
    ...SETTLED_BY_LEVEL,
    ...OTHER_RECIPE_FLAGS,
    ...WHOLE_MAZE_FLAGS,
  ]);
  if (flag) throw new UserError('depiction.otherFlag', { source: `--${kind}`, flag });
  return { kind, path: String(flags[kind]), width, height, threshold, seed: seed ?? freshSeed() };
}

/** The seed may also be given as the code of the expedition or the hunt. */
export function requestedFloor({ seed, ...flags }: RecipeFlags): RequestedFloor | undefined {
  const depth = flags.expedition ?? flags.hunt;
  if (depth === undefined) return undefined;
  refuseOtherFlags(flags);
  const isOfHunt = flags.hunt !== undefined;
  return {
    isOfHunt,
    depth,
    seed: (isOfHunt ? huntInText : expeditionInText)(seed ?? '') ?? seed ?? freshSeed(),
    hasFreshSeed: seed === undefined,
  };
}

/** A puzzle's code may be given to either flag. */
export function requestedPuzzle(flags: RecipeFlags): PuzzleId | undefined {
  const { puzzle, code = '' } = flags;
  const id = puzzle === undefined ? puzzleInText(code) : puzzleInArgument(puzzle);
  if (id !== undefined) refuseOtherFlags(flags);
  return id;
}

function wholeRecipe(flags: RecipeFlags): Recipe | undefined {
  const { code, daily } = flags;
  if (code === undefined && daily === undefined) return undefined;
  refuseOtherFlags(flags);
  if (code !== undefined) return parseShareCode(code);
  return dailyRecipe(typeof daily === 'string' ? daily : today());
}

/** Throws if a flag that defines the whole maze, such as --code, is combined with any other recipe flag. */
function refuseOtherFlags(flags: RecipeFlags): void {
  const [source, ...others] = WHOLE_MAZE_FLAGS.filter((name) => flags[name] !== undefined);
  const flag = firstGiven(flags, [...SETTLED_BY_LEVEL, ...OTHER_RECIPE_FLAGS, ...others]);
  if (flag) throw new UserError('usage.wholeRecipe', { source: `--${source}`, flag });
}

function firstGiven(flags: RecipeFlags, names: readonly FlagName[]): string | undefined {
  const name = names.find((candidate) => flags[candidate] !== undefined);
  return name && (SHORT_FLAGS[name] ?? `--${name}`);
}

/** A built-in outline is preferred to a file of the same name. Such a file can still be given as `./name`. */
async function readMask({ mask: value, text, card }: RecipeFlags): Promise<{ mask?: string; picture?: Uint8Array }> {
  if (value === undefined) return text === undefined ? {} : { mask: (card ? wrappedTextMask : textMask)(text) };
  if (text !== undefined) throw new UserError('usage.twoOutlines');
  if (OUTLINES.ids.includes(value.toLowerCase())) return { mask: value.toLowerCase() };
  const { readLimited } = await import('#main/files/read-file');
  try {
    return { mask: PICTURE_MASK, picture: await readLimited(value, MAX_PICTURE_BYTES) };
  } catch (error) {
    const isMissing = error instanceof UserError && error.code === 'file.read.missing';
    throw isMissing ? new UserError('usage.unknownMask', { value, known: OUTLINES.ids.join(', ') }) : error;
  }
}
