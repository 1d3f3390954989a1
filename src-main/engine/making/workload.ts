import type { Grid } from '#shared/grid/grid';
import type { Slowness } from '#shared/ipc/studio';
import type { Difficulty } from '#shared/maze/analysis';
import type { Recipe } from '#shared/maze/recipe';
import { cellsOf } from '#shared/maze/recipe';
import { clamp } from '#shared/util/numbers';
import { type Spread, spreadOf, spreadOfRectangle } from '../carving/random-walk';
import { GENERATORS } from '../generators/registry';
import type { Solver } from '../search/solver';
import { layFloor } from './mask';
import { costOfMaking, costOfSolving, costOfStructure } from './step-costs';

/** About a second. Less than `slowAbove` stands for, since one seed can walk several times as long as the next. */
const SLOW_STEPS = 60_000_000;
/** About three seconds, as `slowAbove` stands for. */
const SLOW_STRUCTURE = 200_000_000;
const CELLS_TO_TRY = 8_000_000;
const FEWEST_TRIALS = 3;
const MOST_TRIALS = 200;
/** Near the size at which a generator is slow, a search carves only once. */
const SLOW_MARGIN = 4;
/** Most searches end early. */
const USUAL_SHARE_OF_TRIALS = 1 / 4;

/** The one estimate of what a checked recipe costs. It counts cells and steps, never time, so all machines agree. */
export class Workload {
  private readonly area: number;
  /** 1 at the size where the generator becomes slow. */
  private readonly sizeLoad: number;

  /** `floor` is called only where the shape matters. */
  constructor(
    private readonly recipe: Recipe,
    private readonly floor: () => Grid = () => layFloor(recipe),
  ) {
    this.area = cellsOf(recipe);
    this.sizeLoad = this.area / (GENERATORS.get(recipe.generator).slowAbove ?? Number.POSITIVE_INFINITY);
  }

  /** Of a search for a difficulty. With `triesOtherSeeds` it decides which maze a seed gives, so neither may change. */
  get trials(): number {
    return clamp(Math.floor(CELLS_TO_TRY / this.area), FEWEST_TRIALS, MOST_TRIALS);
  }

  get triesOtherSeeds(): boolean {
    return this.sizeLoad * SLOW_MARGIN <= 1;
  }

  /** Of making the maze and running those solvers on it, in steps of a random walk. */
  cost(solvers: readonly Solver[]): number {
    const { recipe } = this;
    const walk = GENERATORS.get(recipe.generator).walkSteps?.(this.spread()) ?? 0;
    const solving = solvers.reduce((sum, solver) => sum + costOfSolving(recipe, solver), 0);
    return costOfMaking(recipe, walk) + solving;
  }

  /** Undefined if the maze is made quickly. */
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

  /** For the steps that a random walk takes beyond those in a square of as many cells, which `sizeLoad` stands for. */
  private shapeLoad(): number {
    const { generator, floors = 1 } = this.recipe;
    const { walkSteps } = GENERATORS.get(generator);
    if (!walkSteps) return 0;
    const spread = this.spread();
    const side = Math.round(Math.sqrt(spread.cells));
    const { resistance } = spreadOfRectangle(side, side);
    return (floors * (walkSteps(spread) - walkSteps({ ...spread, resistance }))) / SLOW_STEPS;
  }

  /** Of one floor. */
  private spread(): Spread {
    const { width, height, mask } = this.recipe;
    return mask === undefined ? spreadOfRectangle(width, height) : spreadOf(this.floor());
  }
}
