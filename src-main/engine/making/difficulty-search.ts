import type { Pixels } from '#shared/drawing/pixels';
import type { Difficulty } from '#shared/maze/analysis';
import type { MazeGrid } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import { clamp } from '#shared/util/numbers';
import { BANDS, rate, traceSolution } from '../analysis/difficulty';
import { countFloor } from '../carving/floor';
import { Random } from '../random/random';
import type { Observers } from '../recording/observers';
import { type CheckedRecipe, checkRecipe } from './check-recipe';
import { carveLayout, finishLayout, type Layout } from './layout';
import { layFloor } from './mask';
import { Workload } from './workload';

const LOOP_SHARES: Readonly<Record<Difficulty, readonly number[]>> = { easy: [25, 100], medium: [3, 15], hard: [] };

/** A recipe like the given one whose maze has that difficulty, or comes nearest to it. */
export function aimAt(recipe: Recipe, difficulty: Difficulty, observers: Observers = {}, picture?: Pixels): Recipe {
  return new DifficultySearch(recipe, difficulty, observers, picture).search();
}

class DifficultySearch {
  private readonly base: CheckedRecipe;
  private readonly blank: MazeGrid;
  private readonly workload: Workload;
  private cells: number | undefined;
  private trials = 0;
  private best: Recipe;
  private bestMiss = Number.POSITIVE_INFINITY;

  constructor(
    private readonly request: Recipe,
    private readonly difficulty: Difficulty,
    private readonly observers: Observers,
    picture?: Pixels,
  ) {
    this.base = checkRecipe(request);
    this.best = this.base;
    this.blank = layFloor(this.base, picture);
    this.workload = new Workload(this.base);
  }

  search(): Recipe {
    const { base, workload } = this;
    const random = new Random(base.seed, 'aim');
    this.trySeed(base);
    while (!this.isDone && workload.triesOtherSeeds) {
      this.trySeed({ ...base, seed: random.seed() });
    }
    return this.best;
  }

  private get isDone(): boolean {
    return this.bestMiss === 0 || this.trials >= this.workload.trials;
  }

  /** Carves once, and tries each choice of loops and exit on the result. */
  private trySeed(recipe: CheckedRecipe): void {
    const carved = carveLayout(this.blank.clone(), recipe, { progress: (fraction) => this.report(fraction) });
    const isTooHard = this.tryOut(carved, recipe) > 0;
    for (const change of this.changes(isTooHard)) if (!this.isDone) this.tryOut(carved, { ...recipe, ...change });
  }

  private changes(easier: boolean): Partial<Recipe>[] {
    const { loops, exit } = this.request;
    const changes: Partial<Recipe>[] = [];
    if (easier && loops === undefined) changes.push(...LOOP_SHARES[this.difficulty].map((share) => ({ loops: share })));
    if (exit === undefined) changes.push({ exit: easier ? 'edge' : 'farthest' });
    return changes;
  }

  /** Returns by how many points the score is above the band, or below it if negative. */
  private tryOut(carved: Layout, recipe: Recipe): number {
    const { grid, start, exit } = finishLayout(
      recipe.loops ? { ...carved, grid: carved.grid.clone() } : carved,
      recipe,
    );
    const { score } = rate(traceSolution(grid, start, [exit])?.effort ?? 0, this.cellsOf(grid));
    const { min, max } = BANDS[this.difficulty];
    const miss = score - clamp(score, min, max);
    if (Math.abs(miss) < this.bestMiss) {
      this.best = recipe;
      this.bestMiss = Math.abs(miss);
    }
    this.trials++;
    this.report(0);
    return miss;
  }

  /** The count is cached only for a plain square grid, because the number of crossings depends on the seed. */
  private cellsOf(grid: MazeGrid): number {
    if (!grid.isPlainSquare) return countFloor(grid);
    this.cells ??= countFloor(grid);
    return this.cells;
  }

  private report(shareOfTrial: number): void {
    this.observers.progress?.((this.trials + shareOfTrial) / this.workload.trials);
  }
}
