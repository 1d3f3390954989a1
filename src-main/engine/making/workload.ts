import type { GridKind } from '#shared/grid/build';
import type { Grid } from '#shared/grid/grid';
import type { Slowness } from '#shared/ipc/algorithms';
import type { Difficulty } from '#shared/maze/analysis';
import { asksForPlainSquares, cellsOf, type Recipe } from '#shared/maze/recipe';
import { clamp } from '#shared/util/numbers';
import { type WalkShape, walkShapeOf, walkShapeOfRectangle } from '../carving/random-walk';
import { GENERATORS } from '../generators/registry';
import type { Solver } from '../search/solver';
import { sweepsForFarthest } from './ends';
import { layFloor } from './mask';

/** About a second. That is less than `slowAbove` allows, because one seed can take several times as long as another. */
const SLOW_STEPS = 60_000_000;
/** About three seconds, which matches `slowAbove`. */
const SLOW_STRUCTURE = 200_000_000;
const CELLS_TO_TRY = 8_000_000;
const FEWEST_TRIALS = 3;
const MOST_TRIALS = 200;
/** A search tries other seeds only if the maze is this many times smaller than the generator's `slowAbove`. */
const SLOW_MARGIN = 4;
/** Most searches end early. */
const USUAL_SHARE_OF_TRIALS = 1 / 4;

/** Estimates the cost of a checked recipe. It counts cells and steps, never time, so that all machines agree. */
export class Workload {
  private readonly area: number;
  /** 1 at the size where the generator becomes slow. */
  private readonly sizeLoad: number;

  /** `blank` makes the blank grid. It is called only if the maze's shape affects the cost. */
  constructor(
    private readonly recipe: Recipe,
    private readonly blank: () => Grid = () => layFloor(recipe),
  ) {
    this.area = cellsOf(recipe);
    this.sizeLoad = this.area / (GENERATORS.get(recipe.generator).slowAbove ?? Number.POSITIVE_INFINITY);
  }

  /** How many trials a difficulty search gets. Released seeds depend on this and on `triesOtherSeeds`. */
  get trials(): number {
    return clamp(Math.floor(CELLS_TO_TRY / this.area), FEWEST_TRIALS, MOST_TRIALS);
  }

  get triesOtherSeeds(): boolean {
    return this.sizeLoad * SLOW_MARGIN <= 1;
  }

  /** The cost of making the maze and running the solvers on it, in steps of a random walk. */
  cost(solvers: readonly Solver[]): number {
    const { recipe } = this;
    const walk = GENERATORS.get(recipe.generator).walkSteps?.(this.walkShape()) ?? 0;
    const solving = solvers.reduce((sum, solver) => sum + costOfSolving(recipe, solver), 0);
    return costOfMaking(recipe, walk) + solving;
  }

  /** Says why making the maze will be slow, or returns undefined if it will be quick. */
  slowness(aim?: Difficulty): Slowness | undefined {
    if (this.sizeLoad > 1) return 'size';
    const shapeLoad = this.shapeLoad();
    if (shapeLoad > 1) return 'shape';
    if (!aim) return undefined;
    // The maze that the search chooses is carved once more.
    const carvings = 1 + (this.triesOtherSeeds ? Math.ceil(this.trials * USUAL_SHARE_OF_TRIALS) : 1);
    const structureLoad = costOfStructure(this.recipe) / SLOW_STRUCTURE;
    return carvings * Math.max(this.sizeLoad, shapeLoad, structureLoad) > 1 ? 'search' : undefined;
  }

  /** The extra steps that a random walk takes in this shape, compared with a square of as many cells. */
  private shapeLoad(): number {
    const { generator, floors = 1 } = this.recipe;
    const { walkSteps } = GENERATORS.get(generator);
    if (!walkSteps) return 0;
    const walkShape = this.walkShape();
    const side = Math.round(Math.sqrt(walkShape.cells));
    const { resistance } = walkShapeOfRectangle(side, side);
    return (floors * (walkSteps(walkShape) - walkSteps({ ...walkShape, resistance }))) / SLOW_STEPS;
  }

  private walkShape(): WalkShape {
    const { width, height, mask } = this.recipe;
    return mask === undefined ? walkShapeOfRectangle(width, height) : walkShapeOf(this.blank());
  }
}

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
function costOfStructure(recipe: Recipe): number {
  const { width, height, weave, floors = 1 } = recipe;
  const perCell =
    (weave ? PER_CELL.weave * (1 + (width * height) / LARGE_WEAVE) : 0) + (floors > 1 ? PER_CELL.floors : 0);
  return perCell > 0 ? floors * PER_FLOOR + cellsOf(recipe) * perCell : 0;
}

/** The cost of making a checked recipe's maze once. `walk` is the generator's random-walk steps per floor. */
function costOfMaking(recipe: Recipe, walk: number): number {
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

function costOfSolving(recipe: Recipe, solver: Solver): number {
  const { perMaze, perSquare, perTile } = solver.mindsHealth ? SOLVING.mindingHealth : SOLVING.walking;
  return perMaze + cellsOf(recipe) * (asksForPlainSquares(recipe) ? perSquare : perTile);
}

/** The main path generator retries each cell until it has no unvisited neighbour. */
function branchTriesPerCell({ generator, options = {} }: Recipe): number {
  if (generator !== 'main-path') return 0;
  return 100 / Number(options['branch-chance']) / Math.min(USUAL_BRANCH, Number(options['branch-length']));
}

function costOfEndsPerCell(recipe: Recipe): number {
  if (recipe.exit === 'edge') return asksForPlainSquares(recipe) ? PER_CELL.edge : PER_CELL.tiledEdge;
  if (recipe.exit !== 'farthest') return 0;
  const more = mayHaveLoops(recipe) ? Math.min(USUAL_SWEEPS, sweepsForFarthest(cellsOf(recipe))) : 0;
  return (2 + more) * PER_CELL.sweep;
}

/** Two generators make loops of their own. */
function mayHaveLoops({ loops, generator, options }: Recipe): boolean {
  return Boolean(loops) || generator === 'main-path' || Number(options?.['min-room']) > 1;
}
