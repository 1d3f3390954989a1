import { MAZE_STATISTICS, type MazeStatistic, type Measurement, SOLVER_STATISTICS } from '#shared/ipc/algorithms';
import type { Maze } from '#shared/maze/maze';
import type { Recipe } from '#shared/maze/recipe';
import { UserError } from '#shared/text/user-error';
import { analyse } from '../analysis/analyse';
import { checkRecipe } from '../making/check-recipe';
import { makeMaze } from '../making/make-maze';
import { Workload } from '../making/workload';
import type { Observers } from '../recording/observers';
import type { Solver } from '../search/solver';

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

/** How one solver did on the mazes of one generator. */
export class SolverFindings {
  readonly visited = new Sample();
  /** Only routes that were found are added, so the count says how many mazes were solved. */
  readonly steps = new Sample();

  constructor(readonly solver: Solver) {}

  add({ grid, start, exits, pieces }: Maze): void {
    const { solver } = this;
    const problem = { grid, from: start, goals: exits, health: pieces.health, wallsPassable: solver.mindsHealth };
    const { visited, solution } = solver.search(problem, {});
    this.visited.add(visited);
    this.steps.add(solution?.route.steps);
  }
}

/** What the mazes of one generator were like. */
export class GeneratorFindings {
  readonly statistics: Readonly<Record<MazeStatistic, Sample>> = {
    deadEnds: new Sample(),
    junctions: new Sample(),
    solutionLength: new Sample(),
    decisions: new Sample(),
    difficulty: new Sample(),
  };
  readonly solvers: readonly SolverFindings[];

  constructor(
    readonly name: string,
    solvers: readonly Solver[],
  ) {
    this.solvers = solvers.map((solver) => new SolverFindings(solver));
  }

  /** The same as plain data. */
  get measurements(): Measurement[] {
    const summary = ({ mean, deviation }: Sample) => ({ generator: this.name, mean, deviation });
    return [
      ...MAZE_STATISTICS.map((statistic) => ({ statistic, ...summary(this.statistics[statistic]) })),
      ...this.solvers.flatMap((one) =>
        SOLVER_STATISTICS.map((statistic) => ({ statistic, solver: one.solver.id, ...summary(one[statistic]) })),
      ),
    ];
  }

  add(maze: Maze): void {
    const analysis = analyse(maze);
    const values = { ...analysis, difficulty: analysis.difficulty?.score };
    for (const statistic of MAZE_STATISTICS) this.statistics[statistic].add(values[statistic]);
    for (const solver of this.solvers) solver.add(maze);
  }
}

/** The mean and standard deviation of a series, without storing its values (Welford's method). */
export class Sample {
  count = 0;
  private average = 0;
  private squares = 0;

  get mean(): number | undefined {
    return this.count > 0 ? this.average : undefined;
  }

  /** The sample standard deviation, which needs at least two values. */
  get deviation(): number | undefined {
    return this.count > 1 ? Math.sqrt(this.squares / (this.count - 1)) : undefined;
  }

  add(value: number | undefined): void {
    if (value === undefined) return;
    const gap = value - this.average;
    this.average += gap / ++this.count;
    this.squares += gap * (value - this.average);
  }
}
