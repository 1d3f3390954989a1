import { type Cell, countDirections, type DirectionSet, type Grid, Side } from '#shared/grid/grid';
import type { SquareGrid } from '#shared/grid/square/square-grid';
import type { MazeGrid } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import { phraseOfMask, wordOfMask } from '#shared/maze/text-mask';
import { wallsWorthOpening } from '../carving/floor';
import { GENERATORS } from '../generators/registry';
import { Random } from '../random/random';
import type { Observers, Recorder } from '../recording/observers';
import type { CheckedRecipe } from './check-recipe';
import { endsAcross, endsInCorners, farthestEnds, randomEdgeCell, type StartAndExit } from './ends';
import { FloorsAndCrossings } from './floors-and-crossings';
import { PhraseFloor } from './phrase-floor';

/** A maze's passages and ends, before any hazards. */
export interface Layout extends StartAndExit {
  readonly grid: MazeGrid;
}

/** Runs the generator. It carves `blank` itself, unless the recipe has crossings or several floors. */
export function carveLayout(blank: MazeGrid, recipe: CheckedRecipe, observers: Observers): Layout {
  const { generator, seed, options, floors = 1, weave } = recipe;
  const { start, exit } = usualEnds(blank, recipe.mask);
  // The cast is safe: `checkRecipe` refuses other grids for a generator that needs squares.
  const carve = (grid: MazeGrid, watching: Observers, stream = seed): Cell =>
    GENERATORS.get(generator).carve({
      ...watching,
      grid: grid as SquareGrid,
      isRectangle: recipe.mask === undefined,
      options,
      random: new Random(stream, 'carving'),
    }) ?? exit;
  const structure = floors > 1 || weave ? new FloorsAndCrossings(blank, recipe, observers.recorder) : undefined;
  // A small weave may have no room for a crossing.
  if (!structure || (floors === 1 && !structure.grid.build.bridges))
    return { grid: blank, start, exit: carve(blank, observers) };
  let last = exit;
  for (let level = 0; level < floors; level++)
    last = structure.carveFloor(level, (grid, recorder) => carve(grid, { recorder }, `${level}:${seed}`));
  structure.join();
  return { grid: structure.grid, start: structure.cellOn(0, start), exit: structure.cellOn(floors - 1, last) };
}

function usualEnds(blank: Grid, mask?: string): StartAndExit {
  const phrase = phraseOfMask(mask);
  if (phrase) return new PhraseFloor(phrase, blank).ends();
  return wordOfMask(mask) === undefined ? endsInCorners(blank) : endsAcross(blank);
}

/** Opens the loops in place, and then moves the ends, since loops change which cells are farthest apart. */
export function finishLayout(carved: Layout, { seed, loops, exit }: Recipe, recorder?: Recorder): Layout {
  const { grid, start } = carved;
  if (loops) openLoops(grid, loops, new Random(seed, 'loops'), recorder);
  if (exit === 'edge') return { grid, start, exit: randomEdgeCell(grid, start, new Random(seed, 'exit')) };
  return exit === 'farthest' ? { grid, ...farthestEnds(grid, start) } : carved;
}

/** Removes that share of the dead ends, to within one. A dead end with only solid cells around it has to stay. */
function openLoops(grid: Grid, percent: number, random: Random, recorder?: Recorder): void {
  const { size } = grid;
  let ahead = 0;
  for (let cell = 0; cell < size; cell++) if (wallsOfDeadEnd(grid, cell)) ahead++;
  let wanted = Math.round((ahead * percent) / 100);
  for (let cell = 0; wanted > 0 && cell < size; cell++) {
    const walls = wallsOfDeadEnd(grid, cell);
    if (!walls || random.below(ahead--) >= wanted) continue;
    const direction = random.direction(wallsWorthOpening(grid, cell, walls) || walls);
    const next = grid.neighbour(cell, direction);
    const removesTwo = wallsOfDeadEnd(grid, next) !== 0;
    wanted -= removesTwo ? 2 : 1;
    if (removesTwo && next > cell) ahead--;
    grid.setSide(cell, direction, Side.Passage);
    recorder?.side(cell, direction);
    recorder?.step(cell);
  }
}

/** The walls that could be opened, or none if the cell is no dead end. */
function wallsOfDeadEnd(grid: Grid, cell: Cell): DirectionSet {
  const passages = grid.isSolid(cell) ? 0 : grid.passages(cell);
  if (countDirections(passages) !== 1) return 0;
  let walls = 0;
  for (let way = 0; way < grid.degree; way++) if (!grid.isSolid(grid.neighbour(cell, way))) walls |= 1 << way;
  return walls & ~passages;
}
