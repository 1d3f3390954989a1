import type { Cell } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { MazeGrid } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import { wordOfMask } from '#shared/maze/text-mask';
import { GENERATORS } from '../generators/registry';
import { Random } from '../random/random';
import type { Observers, Recorder } from '../recording/observers';
import type { CheckedRecipe } from './check-recipe';
import { cornersOf, type Ends, endsAcross, farthestEnds, randomEdgeCell } from './ends';
import { openLoops } from './loops';
import { Structure } from './structure';

/** A maze's passages and ends, before any hazards. */
export interface Layout extends Ends {
  readonly grid: MazeGrid;
}

/** Runs the generator on the floor: in place, unless there are crossings or more floors to build. */
export function carveLayout(floor: MazeGrid, recipe: CheckedRecipe, observers: Observers): Layout {
  const { generator, seed, options, floors = 1, weave } = recipe;
  const { start, exit } = wordOfMask(recipe.mask) === undefined ? cornersOf(floor) : endsAcross(floor);
  // The recipe's check has kept other grids from a generator that needs squares.
  const carve = (grid: MazeGrid, watching: Observers, stream = seed): Cell =>
    GENERATORS.get(generator).carve({
      ...watching,
      grid: grid as SquareGrid,
      options,
      random: new Random(stream, 'carving'),
    }) ?? exit;
  const structure = floors > 1 || weave ? new Structure(floor, recipe, observers.recorder) : undefined;
  // A small weave may have no room for a crossing.
  if (!structure || (floors === 1 && !structure.grid.build.bridges))
    return { grid: floor, start, exit: carve(floor, observers) };
  let last = exit;
  for (let level = 0; level < floors; level++)
    last = structure.carveFloor(level, (grid, recorder) => carve(grid, { recorder }, `${level}:${seed}`));
  structure.join();
  return { grid: structure.grid, start: structure.cellOn(0, start), exit: structure.cellOn(floors - 1, last) };
}

/** Opens the loops in place, and then moves the ends, since loops change which cells are farthest apart. */
export function finishLayout(carved: Layout, { seed, loops, exit }: Recipe, recorder?: Recorder): Layout {
  const { grid, start } = carved;
  if (loops) openLoops(grid, loops, new Random(seed, 'loops'), recorder);
  if (exit === 'edge') return { grid, start, exit: randomEdgeCell(grid, start, new Random(seed, 'exit')) };
  return exit === 'farthest' ? { grid, ...farthestEnds(grid, start) } : carved;
}
