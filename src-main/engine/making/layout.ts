import type { SquareGrid } from '../../../src-shared/grid/square/square-grid';
import type { Recipe } from '../../../src-shared/maze/recipe';
import { GENERATORS } from '../generators/registry';
import { Random } from '../random/random';
import type { Observers, Recorder } from '../recording/observers';
import type { CheckedRecipe } from './check-recipe';
import { cornersOf, type Ends, farthestEnds, randomEdgeCell } from './ends';
import { openLoops } from './loops';

/** A maze's passages and ends, before any hazards. */
export interface Layout extends Ends {
  readonly grid: SquareGrid;
}

/** Runs the generator on the floor, in place. */
export function carveLayout(
  grid: SquareGrid,
  { generator, seed, options }: CheckedRecipe,
  observers: Observers,
): Layout {
  const { start, exit } = cornersOf(grid);
  const chosen = GENERATORS.get(generator).carve({ ...observers, grid, options, random: new Random(seed, 'carving') });
  return { grid, start, exit: chosen ?? exit };
}

/** Opens the loops in place, and then moves the ends, since loops change which cells are farthest apart. */
export function finishLayout(carved: Layout, { seed, loops, exit }: Recipe, recorder?: Recorder): Layout {
  const { grid, start } = carved;
  if (loops) openLoops(grid, loops, new Random(seed, 'loops'), recorder);
  if (exit === 'edge') return { grid, start, exit: randomEdgeCell(grid, start, new Random(seed, 'exit')) };
  return exit === 'farthest' ? { grid, ...farthestEnds(grid, start) } : carved;
}
