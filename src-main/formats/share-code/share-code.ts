import { isDeepStrictEqual } from 'node:util';
import { GENERATORS } from '#main/engine/generators/registry';
import { checkRecipe } from '#main/engine/making/check-recipe';
import { makeMaze } from '#main/engine/making/make-maze';
import { Workload } from '#main/engine/making/workload';
import type { Observers } from '#main/engine/recording/observers';
import type { Maze } from '#shared/maze/maze';
import { asksForPlainSquares, PICTURE_MASK, type Recipe } from '#shared/maze/recipe';
import { wordOfMask } from '#shared/maze/text-mask';
import { UserError } from '#shared/text/user-error';
import { BitReader, BitWriter, codeToSymbols, symbolsToCode } from './bits';
import { readGrid, readPlan, readSeed, writeGrid, writePlan, writeSeed } from './fields';

/** Format 2 is format 1 with the grid in front. Plain squares stay in format 1, so that they keep their codes. */
const FORMAT = { squares: 1, anyGrid: 2 } as const;
const MAX_CELLS_TO_REBUILD = 4_000_000;

export function makeShareCode(recipe: Recipe): string {
  const { seed, grid, weave, floors, ...plan } = checkRecipe(recipe);
  if (plan.mask === PICTURE_MASK || wordOfMask(plan.mask) !== undefined) throw new UserError('code.picture');
  const out = new BitWriter();
  const isPlain = asksForPlainSquares({ grid, weave, floors });
  out.unary((isPlain ? FORMAT.squares : FORMAT.anyGrid) - 1);
  if (!isPlain) writeGrid(out, { grid, weave, floors });
  writePlan(out, plan);
  out.unary(versionOf(plan.generator) - 1);
  writeSeed(out, seed);
  return symbolsToCode(out.toSymbols());
}

/** Returns a validated recipe with every option filled in. */
export function parseShareCode(code: string): Recipe {
  const source = new BitReader(codeToSymbols(code));
  const format = source.unary() + 1;
  if (format > FORMAT.anyGrid) throw new UserError('code.newer');
  const plan = { ...(format === FORMAT.anyGrid && readGrid(source)), ...readPlan(source) };
  const version = source.unary() + 1;
  const seed = readSeed(source);
  source.finish();
  const current = versionOf(plan.generator);
  if (version !== current) throw new UserError('code.otherVersion', { generator: plan.generator, version, current });
  return checkRecipe({ ...plan, seed });
}

/** Regenerates the maze and compares it, because a file's cells may have been edited and no longer match its recipe. */
export function shareCodeOf(maze: Maze, observers: Observers = {}): string | undefined {
  return withClaimedCode(maze, (code) => {
    const rebuilt = makeMaze(parseShareCode(code), observers);
    const hasSameEnds = rebuilt.start === maze.start && isDeepStrictEqual(rebuilt.exits, maze.exits);
    return hasSameEnds &&
      isDeepStrictEqual(rebuilt.data.build, maze.data.build) &&
      Buffer.compare(rebuilt.grid.cells, maze.grid.cells) === 0
      ? code
      : undefined;
  });
}

export function isSlowToRebuild(maze: Maze): boolean {
  const isSlow = (code: string): boolean =>
    maze.grid.area > MAX_CELLS_TO_REBUILD || new Workload(parseShareCode(code)).slowness() !== undefined;
  return withClaimedCode(maze, isSlow) ?? false;
}

/** Calls `use` with the code of the maze's recipe. Returns undefined if that recipe is incomplete or has no code. */
export function withClaimedCode<Value>(
  { grid, data: { recipe, pieces } }: Maze,
  use: (code: string) => Value,
): Value | undefined {
  // A recipe cannot describe pieces.
  if (pieces) return undefined;
  const { generator, seed, width, height } = recipe ?? {};
  if (generator === undefined || seed === undefined || width !== grid.width || height !== grid.height) return undefined;
  try {
    return use(makeShareCode({ ...recipe, generator, seed, width, height }));
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function versionOf(id: string): number {
  return GENERATORS.get(id).version ?? 1;
}
