import type { Grid } from '#shared/grid/grid';
import type { Slowness } from '#shared/ipc/studio';
import type { Difficulty } from '#shared/maze/analysis';
import { cellsOf, type Recipe } from '#shared/maze/recipe';
import { clamp } from '#shared/util/numbers';
import { type WalkShape, walkShapeOf, walkShapeOfRectangle } from '../carving/random-walk';
import { GENERATORS } from '../generators/registry';
import type { Solver } from '../search/solver';
import { layFloor } from './mask';
import { costOfMaking, costOfSolving, costOfStructure } from './step-costs';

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
