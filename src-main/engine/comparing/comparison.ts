import type { Recipe } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import { checkRecipe } from '../making/check-recipe';
import { makeMaze } from '../making/make-maze';
import { Workload } from '../making/workload';
import type { Observers } from '../recording/observers';
import type { Solver } from '../search/solver';
import { GeneratorFindings } from './findings';

/** About five minutes of work. It is counted in `Workload` steps, so that every machine has the same limit. */
const MOST_WORK = 2e10;

/** A generator with its options. Each run's seed is the recipe's seed followed by the run's number. */
export interface ComparedGenerator {
  readonly name: string;
  readonly recipe: Recipe;
}

/** Runs generators and solvers over many seeds. The constructor refuses invalid recipes and too much work. */
export class Comparison {
  constructor(
    private readonly entrants: readonly ComparedGenerator[],
    private readonly solvers: readonly Solver[],
    private readonly runs: number,
  ) {
    for (const { recipe } of entrants) {
      checkRecipe(recipe);
      checkRecipe(ofRun(recipe, runs));
    }
    const most = mostRuns(entrants, solvers);
    if (most === 0) throw new UserError('compare.tooLarge');
    if (runs > most) throw new UserError('compare.tooManyRuns', { most });
  }

  run({ progress }: Observers = {}): GeneratorFindings[] {
    const { entrants, solvers, runs } = this;
    const findings = entrants.map(({ name }) => new GeneratorFindings(name, solvers));
    const mazes = runs * entrants.length;
    // Quick and slow generators take turns, so that progress is even.
    for (let done = 0; done < mazes; done++) {
      const at = done % entrants.length;
      const recipe = ofRun(entrants[at].recipe, 1 + Math.floor(done / entrants.length));
      findings[at].add(makeMaze(recipe, { progress: (carved) => progress?.((done + carved / 2) / mazes) }));
      progress?.((done + 1) / mazes);
    }
    return findings;
  }
}

export function mostRuns(entrants: readonly ComparedGenerator[], solvers: readonly Solver[]): number {
  const costOfRun = entrants.reduce((sum, { recipe }) => sum + new Workload(checkRecipe(recipe)).cost(solvers), 0);
  return Math.floor(MOST_WORK / costOfRun);
}

/** Runs count from 1. */
function ofRun(recipe: Recipe, run: number): Recipe {
  return { ...recipe, seed: `${recipe.seed}-${run}` };
}
