import type { GridKind } from '#shared/grid/build';
import { cellsOf, type Recipe } from '#shared/maze/recipe';
import type { Solver } from '../search/solver';
import { sweepsForFarthest } from './ends';

/*
 * What each part of a recipe costs, in the unit of `Workload`: a step of a random walk, taken as 15 ns. The figures
 * are fitted to measured processor time, which `node scripts/compare-costs.mjs` sets beside them.
 */

const PER_MAZE = 10_000;
const PER_FLOOR = 5000;
/** The cost of carving with the slower generators, plus the analysis. */
const CARVING_PER_CELL: Readonly<Record<GridKind, number>> = { square: 8, hex: 24, triangle: 24, polar: 65 };
/** The cost of one step of a random walk. Triangles cost most, because a walk needs more steps to get as far. */
const PER_STEP: Readonly<Record<GridKind, number>> = { square: 1, hex: 2, triangle: 4, polar: 2 };
const PER_CELL = { weave: 200, floors: 140, mask: 4, loops: 2, edge: 2, tiledEdge: 15, sweep: 2, hazards: 8 } as const;
/** Planning crossings gets slower by the cell as a floor grows. At this many cells it costs twice as much. */
const LARGE_WEAVE = 200_000;
/** A branch of the main path generator has usually hit a dead end by this length. */
const USUAL_BRANCH = 8;
/** In a maze with loops, the search for the farthest ends has usually finished after this many flood fills. */
const USUAL_SWEEPS = 100;
const SOLVING = {
  walking: { perMaze: 0, perSquare: 3, perTile: 5 },
  mindingHealth: { perMaze: 8000, perSquare: 12, perTile: 50 },
} as const;

/** The cost of planning stairs and crossings, and of joining the carved floors. */
export function costOfStructure(recipe: Recipe): number {
  const { width, height, weave, floors = 1 } = recipe;
  const perCell =
    (weave ? PER_CELL.weave * (1 + (width * height) / LARGE_WEAVE) : 0) + (floors > 1 ? PER_CELL.floors : 0);
  return perCell > 0 ? floors * PER_FLOOR + cellsOf(recipe) * perCell : 0;
}

/** The cost of making a checked recipe's maze once. `walk` is the generator's random-walk steps per floor. */
export function costOfMaking(recipe: Recipe, walk: number): number {
  const { grid = 'square', floors = 1, mask, loops, hazards } = recipe;
  const perCell =
    CARVING_PER_CELL[grid] +
    PER_STEP[grid] * branchTriesPerCell(recipe) +
    (mask === undefined ? 0 : PER_CELL.mask) +
    (loops ? PER_CELL.loops : 0) +
    costOfEndsPerCell(recipe) +
    (hazards ? PER_CELL.hazards : 0);
  return PER_MAZE + costOfStructure(recipe) + floors * walk * PER_STEP[grid] + cellsOf(recipe) * perCell;
}

export function costOfSolving(recipe: Recipe, solver: Solver): number {
  const { perMaze, perSquare, perTile } = solver.mindsHealth ? SOLVING.mindingHealth : SOLVING.walking;
  return perMaze + cellsOf(recipe) * (isPlain(recipe) ? perSquare : perTile);
}

/** The main path generator retries each cell until it has no unvisited neighbour. */
function branchTriesPerCell({ generator, options = {} }: Recipe): number {
  if (generator !== 'main-path') return 0;
  return 100 / Number(options['branch-chance']) / Math.min(USUAL_BRANCH, Number(options['branch-length']));
}

function costOfEndsPerCell(recipe: Recipe): number {
  if (recipe.exit === 'edge') return isPlain(recipe) ? PER_CELL.edge : PER_CELL.tiledEdge;
  if (recipe.exit !== 'farthest') return 0;
  const more = mayHaveLoops(recipe) ? Math.min(USUAL_SWEEPS, sweepsForFarthest(cellsOf(recipe))) : 0;
  return (2 + more) * PER_CELL.sweep;
}

/** Two generators make loops of their own. */
function mayHaveLoops({ loops, generator, options }: Recipe): boolean {
  return Boolean(loops) || generator === 'main-path' || Number(options?.['min-room']) > 1;
}

function isPlain({ grid = 'square', weave, floors = 1 }: Recipe): boolean {
  return grid === 'square' && !weave && floors === 1;
}
