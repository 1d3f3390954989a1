import type { Grid } from '../../../src-shared/grid/grid';
import type { Slowness } from '../../../src-shared/ipc/studio';
import type { Difficulty } from '../../../src-shared/maze/analysis';
import type { Recipe } from '../../../src-shared/maze/recipe';
import { cellsOf } from '../../../src-shared/maze/recipe';
import { clamp } from '../../../src-shared/util/numbers';
import { spreadOf, spreadOfRectangle } from '../carving/random-walk';
import { GENERATORS } from '../generators/registry';
import { layFloor } from './mask';

/** About a second. Less than `slowAbove` stands for, since one seed can walk several times as long as the next. */
const SLOW_STEPS = 60_000_000;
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

  /** Undefined if the maze is made quickly. */
  slowness(aim?: Difficulty): Slowness | undefined {
    if (this.sizeLoad > 1) return 'size';
    const shapeLoad = this.shapeLoad();
    if (shapeLoad > 1) return 'shape';
    if (!aim) return undefined;
    // The maze that the search chooses is carved once more.
    const carvings = 1 + (this.triesOtherSeeds ? Math.ceil(this.trials * USUAL_SHARE_OF_TRIALS) : 1);
    return carvings * Math.max(this.sizeLoad, shapeLoad) > 1 ? 'search' : undefined;
  }

  /** For the steps that a random walk takes beyond those in a square of as many cells, which `sizeLoad` stands for. */
  private shapeLoad(): number {
    const { generator, width, height, mask } = this.recipe;
    const { walkSteps } = GENERATORS.get(generator);
    if (!walkSteps) return 0;
    const spread = mask === undefined ? spreadOfRectangle(width, height) : spreadOf(this.floor());
    const side = Math.round(Math.sqrt(spread.cells));
    const { resistance } = spreadOfRectangle(side, side);
    return (walkSteps(spread) - walkSteps({ ...spread, resistance })) / SLOW_STEPS;
  }
}
